import { expect, type Locator } from '@playwright/test'
import { enter, part } from './support/parts'
import { gameIn } from './support/player'
import { test } from './support/vite-site'

test.use({ hasTouch: true })

test.beforeEach(async ({ page }) => {
  // The clock stands still, so a slow machine cannot stretch the time between two taps.
  await page.clock.install({ time: 0 })
  // iOS reports each tap of a double tap as a first click, where Chromium counts them.
  await page.addInitScript(() => Object.defineProperty(UIEvent.prototype, 'detail', { value: 1 }))
})

/** Taps the middle of a button, then whatever has come to be a few pixels from there. */
async function doubleTap(button: Locator) {
  await button.scrollIntoViewIfNeeded()
  const { x, y, width, height } = (await button.boundingBox())!
  const { touchscreen, clock } = button.page()
  await touchscreen.tap(x + width / 2, y + height / 2)
  await clock.runFor(200)
  await touchscreen.tap(x + width / 2 + 4, y + height / 2 + 3)
}

test('a double tap is one guess, and its verdict stays on show', async ({ page, open }) => {
  await open({ game: { secret: 42 } })
  await page.clock.pauseAt('2000-01-01')
  const { field, button, status, turns } = gameIn(page)
  await field.fill('40')
  await doubleTap(button)
  await expect(turns).toHaveText(['40 Too low'])
  await expect(status).toContainText('40 is too low')

  await page.clock.runFor(500)
  await button.tap()
  await expect(status).toHaveText('Type a number first.')

  await page.clock.runFor(500)
  await field.fill('42')
  await doubleTap(button)
  await expect(status).toContainText('Congratulations!')
})

test('a double tap on "Reset all" erases nothing', async ({ page, open }) => {
  await open({ layout: 'parts' })
  await enter(part(page, 'GuessInput'), '42')
  await page.clock.pauseAt('2000-01-01')
  const records = part(page, 'RecordsTable')
  await doubleTap(records.getByRole('button', { name: 'Reset all' }))
  await expect(records.getByRole('rowheader', { name: 'Solo' })).toBeVisible()
})
