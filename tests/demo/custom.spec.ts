import {
  button,
  chooseRules,
  enter,
  feedback,
  field,
  guess,
  heading,
  link,
  loadDice,
  playAgain,
  press,
  screen,
  turns,
} from './player'
import { expectRecord } from './record-book'
import { expect, test } from './site'

test('bad rules are refused at their field, and good ones hold for each new number', async ({
  page,
}) => {
  await loadDice(page, [18, 12], 10)
  await page.goto('#/custom')
  await field(page, 'Lower bound').focus()
  for (const { name, refused, allowed, taken } of [
    { name: 'Lower bound', refused: [-3, 1000000, 0], allowed: '1 to 999,999', taken: 10 },
    { name: 'Upper bound', refused: [10, 1000001], allowed: '11 to 1,000,000', taken: 20 },
    { name: 'Guesses allowed', refused: [21, 0], allowed: '1 to 20', taken: 3 },
  ]) {
    for (const value of refused) {
      await enter(page, value)
      await expect(field(page, name)).toBeFocused()
      await expect(field(page, name)).toHaveAccessibleDescription(
        new RegExp(`^That is out of range. Use a whole number from ${allowed}\\.`),
      )
    }
    await enter(page, taken)
  }

  await expect(field(page)).toBeFocused()
  await enter(page, 15)
  await expect(feedback(page)).toHaveText(/15 is too low.*2 guesses left/)
  for (const outside of [21, 9]) {
    await enter(page, outside)
    await expect(feedback(page)).toContainText('out of range. Pick a number from 16 to 20.')
    await expect(field(page)).toHaveAccessibleDescription(/2 guesses left/)
  }
  await enter(page, 18)
  await expect(feedback(page)).toContainText('18 is right. You found it in 2 guesses.')

  await playAgain(page)
  await enter(page, 15, 13, 11)
  await expect(turns(page)).toHaveText([/15 Too high/, /13 Too high/, /11 Too low/])
  await expect(feedback(page)).toContainText('Game over. The number was 12.')

  await page.goto('#/records')
  await expectRecord(page, 'Your own range: 10 to 20', {
    Played: '2',
    Won: '1',
    'Fewest guesses': '2',
  })
})

test('the form tells the odds, and a missing value leaves the others in place', async ({
  page,
}) => {
  await page.goto('#/custom')
  await field(page, 'Lower bound').fill('1')
  await field(page, 'Upper bound').fill('100')
  await press(page, 'Start')
  await expect(page.getByRole('alert')).toHaveText(
    'Type a number first. Use a whole number from 1 to 20.',
  )
  await expect(field(page, 'Upper bound')).toHaveValue('100')
  await expect(screen(page)).toContainText('7 guesses are always enough')

  await field(page, 'Guesses allowed').fill('3')
  await expect(screen(page)).toContainText('With 3 guesses, the best chance of winning is 7%.')
})

test('after a round the player can change the rules, or leave', async ({ page }) => {
  await loadDice(page, [18, 30], 10)
  await page.goto('#/custom')
  await chooseRules(page, 10, 20, 3)
  await guess(page, 18)
  await press(page, 'Change the rules')
  await expect(field(page, 'Lower bound')).toBeFocused()
  await expect(field(page, 'Upper bound')).toHaveValue('20')

  await chooseRules(page, 10, 40, 1)
  await expect(field(page)).toHaveAccessibleDescription(/from 10 to 40. 1 guess left/)
  await guess(page, 25)
  await expect(button(page, 'Play again')).toBeFocused()
  await link(page, 'Leave').click()
  await expect(heading(page)).toHaveText('More games')
})
