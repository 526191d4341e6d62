import { expect, type Page } from '@playwright/test'
import { readFile } from 'node:fs/promises'
import { expectAccessible } from './support/axe'
import { inTemp } from './support/install'
import { enter } from './support/parts'
import { gameIn } from './support/player'
import { run } from './support/processes'
import { JOBS, REACTS, test } from './support/vite-site'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** Every number on show is an amount with its sign, a share, or a bare count of guesses. */
async function expectUnits(page: Page, amounts: RegExp) {
  const text = await page.getByRole('main').innerText()
  expect(text).toMatch(amounts)
  expect(text.replace(amounts, '@').replace(/\d+ guess|\d+%/g, '')).not.toMatch(/\d|[$€]|@ guess/)
}

test("each job takes at most ten lines of a site's code", async () => {
  for (const job of JOBS) {
    const code = await readFile(
      new URL(`projects/vite/src/jobs/${job}.jsx`, import.meta.url),
      'utf8',
    )
    expect(code.trim().split('\n').length, job).toBeLessThanOrEqual(10)
  }
})

test("the game with MUI's field and buttons passes strict TypeScript", async () => {
  await expect(run(inTemp(`react-${REACTS[1]}`), 'npm', 'run', 'typecheck')).resolves.toBeDefined()
})

test('a price in dollars is won by a near guess', async ({ page, open }) => {
  await open({ layout: 'dollars' })
  const { field, guess, status, turns } = gameIn(page)
  await expect(field).toHaveAttribute('inputmode', 'decimal')
  await expect(field).toHaveAccessibleDescription(/from \$0\.01 to \$50\.00\./)
  for (const [typed, message] of [
    ['$20', '$20.00 is too high'],
    ['20.00', 'You already tried $20.00.'],
    ['51', 'Pick a number from $0.01 to $50.00.'],
    ['11,50', '$11.50 is too low'],
    ['usd 12.5', 'Close enough! $12.50 wins in 3 guesses. The number was $12.99.'],
  ] as const) {
    await guess(typed)
    await expect(status).toContainText(message)
    await expectUnits(page, /\$\d+\.\d\d/g)
  }
  await expect(turns).toHaveText(['$20.00 Too high Cold', '$11.50 Too low Hot', '$12.50 Correct'])
  await expectAccessible(page)
})

test('a price in euros is read and written as in Germany', async ({ page, open }) => {
  await open({ layout: 'euros', lang: 'de', render: 'server' })
  const { guess, status } = gameIn(page)
  for (const [typed, message] of [
    ['12,99 €', '12,99 € is too low'],
    ['1,299', 'That could be two different amounts.'],
    ['1500.50', '1.500,50 € is too high'],
    ['1.299', 'Congratulations! 1.299,00 € is right. You found it in 3 guesses.'],
  ] as const) {
    await guess(typed)
    await expect(status).toContainText(message)
    await expectUnits(page, /[\d.]+,\d\d\s€/g)
  }
  await expectAccessible(page)
})

test('a year has no comma, and its one answer no "Play again"', async ({ page, open }) => {
  await open({ layout: 'year' })
  const { status, playAgain } = gameIn(page)
  const field = page.getByRole('textbox', { name: 'When did people first walk on the Moon?' })
  await enter(page.getByRole('main'), '1950')
  await expect(status).toContainText('1950 is too low. The number is from 1951 to 2000.')
  await enter(page.getByRole('main'), '1,969')
  await expect(status).toContainText('Congratulations! 1969 is right.')
  await expect(page.getByRole('main')).not.toContainText(/\d,\d/)
  await expect(playAgain).toBeHidden()
  await expect(field).toBeFocused()
  await expectAccessible(page)
})

test('the grid is one tab stop, and plays by keyboard', async ({ page, open }) => {
  await page.clock.install()
  await open({ layout: 'lesson' })
  const { status, playAgain } = gameIn(page)
  for (const [key, focused] of [
    ['Tab', '1'],
    ['ArrowUp', '1'],
    ['ArrowDown', '6'],
    ['End', '10'],
    ['Enter', '10, Too low'],
    ['ArrowLeft', '9, Ruled out'],
    ['Control+End', '20'],
    ['Space', '20, Too high'],
    ['ArrowUp', '15'],
    ['Home', '11'],
    ['ArrowRight', '12'],
    ['ArrowRight', '13'],
    ['Enter', 'Play again'],
  ] as const) {
    await page.keyboard.press(key)
    await expect(button(page, focused), key).toBeFocused()
  }
  await expect(status).toContainText('You found it in 3 guesses.')
  // Move the clock on, so that the next key is not taken for a double press.
  await page.clock.runFor(500)
  await playAgain.press('Space')
  await expect(page.getByRole('grid').locator(':focus')).toHaveCount(1)
  await page.keyboard.press('Tab')
  await expect(page.getByRole('grid').locator(':focus')).toHaveCount(0)
})

test.describe('by touch alone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 700 } })
  test.beforeEach(({ page }) => page.clock.install())

  test('a lesson from 1 to 20 is played twice, with no field', async ({ page, open }) => {
    await open({ layout: 'lesson' })
    const { status, playAgain } = gameIn(page)
    await expect(page.getByRole('textbox')).toHaveCount(0)
    const { width, height } = (await button(page, '10').boundingBox())!
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44)

    await button(page, '10').tap()
    await expect(status).toContainText('10 is too low')
    await expect(page.getByRole('button', { name: 'Ruled out' })).toHaveCount(9)
    await expectAccessible(page)
    await button(page, '13').tap()
    await expect(status).toContainText('You found it in 2 guesses.')
    await page.clock.runFor(600)
    await playAgain.tap()
    await page.clock.runFor(600)
    await button(page, '13').tap()
    await expect(status).toContainText('You found it in 1 guess.')
  })

  test('the mind reader takes six quick answers, and keeps them', async ({ page, open }) => {
    await open({ layout: 'trick' })
    const { status, turns } = gameIn(page)
    await page.clock.pauseAt(Date.now() + 60_000)
    for (const name of Array(7).fill('Higher')) {
      await button(page, name).tap()
      await page.clock.runFor(333)
    }
    await page.clock.resume()
    await expect(turns).toHaveCount(6)
    await expect(status).toContainText('That leaves no number')
    await expectAccessible(page)
    await button(page, 'Take back').tap()
    await expect(status).not.toContainText('That leaves no number')
    await expect(turns).toHaveCount(6)

    await page.reload()
    await expect(turns).toHaveCount(6)
    await button(page, 'Correct').tap()
    await expect(status).toContainText(/100.*7 guesses/)
  })
})
