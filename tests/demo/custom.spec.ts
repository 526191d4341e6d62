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
  openTab,
  playAgain,
  press,
  reviewed,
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
  await field(page, 'Lowest number').focus()
  for (const { name, refused, allowed, taken } of [
    { name: 'Lowest number', refused: [-1, 1000000], allowed: '0 to 999,999', taken: 10 },
    { name: 'Highest number', refused: [10, 1000001], allowed: '11 to 1,000,000', taken: 20 },
    { name: 'How many guesses?', refused: [21, 0], allowed: '1 to 20', taken: 3 },
  ]) {
    for (const value of refused) {
      await enter(page, value)
      await expect(field(page, name)).toBeFocused()
      await expect(field(page, name)).toHaveAccessibleDescription(
        new RegExp(
          `^(That is out of range|This must be more than .*10). Use a whole number from ${allowed}\\.`,
        ),
      )
    }
    await enter(page, taken)
  }

  await expect(field(page)).toBeFocused()
  await enter(page, 15)
  await expect(feedback(page)).toHaveText(/15 is too low.*2 guesses left/)
  for (const outside of [21, 9]) {
    await enter(page, outside)
    await expect(feedback(page)).toContainText('out of range. Pick a number from 10 to 20.')
    await expect(field(page)).toHaveAccessibleDescription(/2 guesses left/)
  }
  await enter(page, 18)
  await expect(feedback(page)).toContainText('18 is right. You found it in 2 guesses.')

  await playAgain(page)
  await enter(page, 15, 13, 11)
  await expect(reviewed(page)).toHaveText([/15 Too high/, /13 Too high/, /11 Too low/])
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
  await field(page, 'Lowest number').fill('1')
  await field(page, 'Highest number').fill('100')
  await press(page, 'Start')
  await expect(page.getByRole('alert')).toHaveText(
    'Type a number first. Use a whole number from 1 to 20.',
  )
  await expect(field(page, 'Highest number')).toHaveValue('100')
  await expect(screen(page)).toContainText('7 guesses are always enough')

  await field(page, 'How many guesses?').fill('3')
  await expect(screen(page)).toContainText('With 3 guesses, the best chance of winning is 7%.')
})

test('after a round the player can change the rules, or leave', async ({ page }) => {
  await loadDice(page, [18, 30], 10)
  await page.goto('#/custom')
  await chooseRules(page, 10, 20, 3)
  await guess(page, 18)
  await press(page, 'Change the rules')
  await expect(field(page, 'Lowest number')).toBeFocused()
  await expect(field(page, 'Highest number')).toHaveValue('20')

  await chooseRules(page, 10, 40, 1)
  await expect(field(page)).toHaveAccessibleDescription(/from 10 to 40. 1 guess left/)
  await guess(page, 25)
  await expect(button(page, 'Play again')).toBeFocused()
  await link(page, 'Leave').click()
  await expect(heading(page)).toHaveText('More games')
})

test('a finished round gives way to the form, however it was left', async ({ page }) => {
  await loadDice(page, [42, 42])
  for (const way of ['Leave', 'More games']) {
    await page.goto('#/custom')
    await chooseRules(page, 1, 100, 1)
    await guess(page, 7)
    await link(page, way).press('Enter')
    await link(page, 'Your own range').press('Enter')
    await expect(field(page, 'Highest number')).toHaveValue('100')
  }
  await press(page, 'Start')
  await expect(field(page)).toBeEditable()
})

test('two tabs with different rules each keep their round', async ({ page, context }) => {
  await page.goto('#/custom')
  const other = await openTab(context, '#/custom')
  await field(other, 'Lowest number').waitFor()
  const tabs = new Map([
    [page, 900_000],
    [other, 800_000],
  ])
  for (const [tab, max] of tabs) {
    await chooseRules(tab, 1, max, 5)
    await guess(tab, max)
  }
  for (const [tab, max] of tabs) {
    await tab.reload()
    await expect(turns(tab)).toContainText([max.toLocaleString('en')])
  }
})

test('other rules can be chosen in mid-round, and the round is there on return', async ({
  page,
}) => {
  await loadDice(page, [42, 7])
  await page.goto('#/custom')
  await chooseRules(page, 1, 50, 6)
  await enter(page, 25)
  await press(page, 'Change the rules')
  await chooseRules(page, 1, 20, 5)
  await expect(turns(page)).toHaveCount(0)
  await press(page, 'Change the rules')
  await chooseRules(page, 1, 50, 6)
  await expect(turns(page)).toHaveText([/25 Too low/])
})

test('a range may start at 0, and 0 may be its number', async ({ page }) => {
  await loadDice(page, [0], 0)
  await page.goto('#/custom')
  await chooseRules(page, 0, 9, 4)
  await guess(page, 0)
  await expect(feedback(page)).toContainText('0 is right')
  await page.goto('#/records')
  await expectRecord(page, 'Your own range: 0 to 9', { Won: '1' })
})
