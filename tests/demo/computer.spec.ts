import {
  button,
  enter,
  feedback,
  field,
  loadDice,
  playAgain,
  press,
  reviewed,
  turns,
} from './player'
import { expectRecord } from './record-book'
import { expect, test } from './site'

const COMPUTERS_SECRET = 777

/** The clock stands still, so the computer moves only when the test lets it. */
async function challenge(page, skill, hidden) {
  await loadDice(page, [COMPUTERS_SECRET])
  await page.clock.install({ time: '2026-06-01T12:00Z' })
  await page.goto('#/computer')
  await page.getByRole('radio', { name: skill }).check()
  await page.clock.pauseAt('2026-06-01T13:00Z')
  await press(page, 'Start')
  await expect(field(page, 'Player, hide a number')).toBeFocused()
  await enter(page, hidden)
}

const letComputerMove = (page) => page.clock.runFor(2000)

test('the computer’s move is announced, it can win, and it starts the rematch', async ({
  page,
}) => {
  await challenge(page, 'Midpoint', 250_000)
  await enter(page, 1000)
  await expect(feedback(page)).toHaveText(/^Player: Wrong, 1,000 is too high.*Computer to move/)
  await letComputerMove(page)
  await expect(feedback(page)).toHaveText(/^Computer: Wrong, 500,000 is too high.*Player to move/)
  await expect(page.getByRole('status')).toHaveCount(1)
  await expect(field(page)).toBeFocused()

  await enter(page, 500)
  await letComputerMove(page)
  await expect(feedback(page)).toHaveText(/^Computer wins in 2 guesses!.*Computer hid 777.$/)
  await expect(reviewed(page, 'Player')).toHaveText([/1,000 Too high/, /500 Too low/])
  await expect(reviewed(page, 'Computer')).toHaveText([/500,000 Too high/, /250,000 Correct/])

  await playAgain(page, 'Rematch')
  await enter(page, 9)
  await expect(feedback(page)).toContainText('Computer to move')
})

test('a guess during the computer’s pause is played in turn, and a win is recorded under the skill', async ({
  page,
}) => {
  await challenge(page, 'Perfect', 1)
  await enter(page, 1000, COMPUTERS_SECRET)
  await expect(reviewed(page, 'Computer')).toHaveCount(1)
  await expect(feedback(page)).toContainText('Player wins in 2 guesses! That is a new record!')
  await expect(button(page, 'Rematch')).toBeFocused()

  await page.goto('#/records')
  await expectRecord(page, 'Against the computer: Perfect', { Won: '1', 'Fewest guesses': '2' })
})

test('a shorter range has its own board, and the duel survives a reload', async ({ page }) => {
  await loadDice(page, [42])
  await page.goto('#/computer')
  await page.getByRole('radio', { name: 'Midpoint' }).check()
  await page.getByRole('radio', { name: '1 to 100', exact: true }).check()
  await press(page, 'Start')
  await enter(page, 7, 60)
  await page.reload()
  await expect(turns(page, 'Computer')).toHaveText(['50 Too high'])
  await expect(page.getByText('You hid 7.')).toBeVisible()
  await enter(page, 42)
  await expect(feedback(page)).toContainText('Player wins in 2 guesses!')
  await page.goto('#/records')
  await expectRecord(page, 'Against the computer: Midpoint (1 to 100)', { Won: '1' })
})

test('when the computer wins as the player types, Enter leaves the result', async ({ page }) => {
  await challenge(page, 'Midpoint', 500_000)
  await enter(page, 1000)
  await page.keyboard.type('5')
  await letComputerMove(page)
  await expect(button(page, 'Rematch')).toBeFocused()
  await letComputerMove(page)
  await enter(page, '00')
  await expect(feedback(page)).toContainText('Computer wins in 1 guess!')
})
