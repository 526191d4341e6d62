import { DAILY } from './known-games'
import { button, feedback, field, guess, heading, link, playAgain, screen, turns } from './player'
import { expectRecord } from './record-book'
import { expect, test } from './site'

test('a puzzle offers another game, and counts once even if its saved round is lost', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12))
  await page.goto('#/daily')
  await expect(field(page)).toHaveAccessibleDescription(/from 1 to 1,000. 10 guesses left/)
  await guess(page, 500, DAILY.secret)
  await expect(feedback(page)).toContainText(`${DAILY.secret} is right`)
  await expect(button(page, 'Play again')).toBeHidden()
  await playAgain(page, 'Play another game')
  await expect(heading(page)).toHaveText('More games')
  await page.goto(DAILY.route)
  await expect(turns(page)).toHaveCount(2)
  await expect(field(page)).not.toBeEditable()

  await page.evaluate(() => localStorage.removeItem('gg-round:daily:2026-12-25'))
  await page.reload()
  await guess(page, DAILY.secret)
  await expect(feedback(page)).toHaveText(/in 1 guess.$/)
  await page.goto('#/records')
  await expectRecord(page, 'Daily puzzle', { Played: '1', 'Fewest guesses': '2' })
})

test('the result to share has grades and a dated link, and no values or directions', async ({
  page,
  site,
}) => {
  await page.goto(DAILY.route)
  await guess(page, 500, 400, 999, DAILY.secret)
  await expect(field(page, 'Your result, to share')).toHaveValue(
    [
      'Guess the number, December 25, 2026: 4/10',
      '⭐ Best ❌ Wasted 🔶 Poor 🔶 Poor',
      site + DAILY.route,
    ].join('\n'),
  )
})

test('a link with a date that is not real says so, and offers a game', async ({ page }) => {
  for (const date of ['2026-02-30', '2026-13-01', '25-12-2026', 'tomorrow', '%']) {
    // Each date gives the same words, so start from a screen without them.
    await page.goto('#/menu')
    await expect(heading(page)).toHaveText('More games')
    await page.goto(`#/daily/${date}`)
    await expect(screen(page)).toContainText('The date in this link is not a real one.')
    await expect(link(page, 'Play the classic game')).toBeVisible()
  }
})
