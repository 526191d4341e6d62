import { enter, feedback, field, guess, screen, turns } from './player'
import { expectRecord } from './record-book'
import { expect, test } from './site'

test.beforeEach(({ page }) => page.goto('#/dodger'))

test('halving traps it at the seventh guess, over a reload, and is recorded', async ({ page }) => {
  for (let turn = 0; turn < 7; turn++) {
    if (turn === 3) await page.reload()
    await expect(turns(page)).toHaveCount(turn)
    const [min, max = min] = (await page.locator('.gg-range').textContent()).match(/\d+/g)
    await field(page).focus()
    await enter(page, Math.floor((Number(min) + Number(max)) / 2))
  }
  await expect(feedback(page)).toContainText('in 7 guesses')
  await page.goto('#/records')
  await expectRecord(page, 'The dodger', { Won: '1' })
})

test('a loss shows the guess that lost it, and never speaks of luck', async ({ page }) => {
  await guess(page, 1, 2, 3, 4, 5, 6, 7)
  await expect(page.getByRole('listitem').first()).toContainText(/lost here/i)
  await expect(screen(page)).not.toContainText(/luck/i)
})
