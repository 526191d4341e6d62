import { expect } from '@playwright/test'
import { elementTest as test } from './support/element-site'
import { gameIn } from './support/player'

for (const layout of ['alone', 'mui', 'element'] as const) {
  test.describe(layout, () => {
    test.beforeEach(async ({ page, open, openHtml }) => {
      // The clock stands still, so a slow machine cannot stretch the time between two presses.
      await page.clock.install({ time: 0 })
      if (layout === 'element') await openHtml('<guess-game secret="42"></guess-game>')
      else await open({ layout, game: { secret: 42 } })
      await page.clock.pauseAt('2000-01-01')
    })

    test('a held Enter is one guess', async ({ page }) => {
      const { field, status } = gameIn(page)
      await field.fill('40')
      await page.keyboard.down('Enter')
      await page.keyboard.down('Enter')
      await expect(status).toContainText('40 is too low')
    })

    test('a held Enter never skips the result', async ({ page }) => {
      const { field, playAgain, status } = gameIn(page)
      await field.fill('42')
      await page.keyboard.down('Enter')
      await expect(playAgain).toBeFocused()
      await page.clock.runFor(1000)
      await page.keyboard.down('Enter')
      await expect(status).toContainText('Congratulations!')
    })

    test('a second Enter restarts only after half a second', async ({ page }) => {
      const { field, guess, playAgain, status } = gameIn(page)
      await guess('42')
      await expect(playAgain).toBeFocused()
      await page.clock.runFor(499)
      await page.keyboard.press('Enter')
      await expect(status).toContainText('Congratulations!')

      await page.clock.runFor(2)
      await page.keyboard.press('Enter')
      await expect(status).toBeEmpty()
      await expect(field).toBeFocused()
    })

    test('a double click is one guess, and its verdict stays on show', async ({ page }) => {
      const { field, button, playAgain, status, turns } = gameIn(page)
      await field.fill('40')
      await button.dblclick()
      await expect(status).toContainText('40 is too low')

      await field.fill('42')
      await button.dblclick()
      await expect(turns).toHaveText(['40 Too low', '42 Correct'])
      await expect(playAgain).toBeFocused()
    })

    test("pressing the button leaves focus in the field, so a phone's keypad stays", async ({
      page,
    }) => {
      const { field, button, status } = gameIn(page)
      await field.fill('40')
      await button.hover()
      await page.mouse.down()
      await expect(field).toBeFocused()
      await page.mouse.up()
      await expect(status).toContainText('40 is too low')
      await expect(field).toBeFocused()
    })
  })
}
