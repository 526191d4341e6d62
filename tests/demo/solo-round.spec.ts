import {
  button,
  enter,
  feedback,
  field,
  giveUp,
  guess,
  hints,
  loadDice,
  numberLine,
  playAgain,
  turns,
} from './player'
import { expectRecord } from './record-book'
import { expect, test } from './site'

const review = (page) => page.getByRole('group', { name: 'Skill or luck?' })

test.beforeEach(async ({ page }) => {
  await loadDice(page, [25, 25, 25])
  await page.goto('')
})

test('hints suggest the middle, and a win with them sets no record', async ({ page }) => {
  await expect(field(page)).not.toHaveAccessibleDescription(/Hint/)
  await expect(hints(page)).toHaveAccessibleName(/this round cannot set a record/)
  await hints(page).check()
  await expect(field(page)).toHaveAccessibleDescription(/Hint: try 50/)
  await guess(page, 50)
  await expect(field(page)).toHaveAccessibleDescription(/Hint: try 25/)
  await hints(page).uncheck()
  await guess(page, 25)
  await expect(feedback(page)).toHaveText(
    /in 2 guesses. You saw a hint, so it cannot be a record.$/,
  )

  await page.goto('#/records')
  await expectRecord(page, 'Classic', { Won: '1', 'Fewest guesses': '–' })
})

test('a prediction is judged after the win, and exact ones are tallied', async ({ page }) => {
  for (const [prediction, outcome] of [
    [2, 'Your prediction of 2 was exact!'],
    [3, 'You said 3 and needed only 2.'],
    [1, 'You said 1 and needed 2.'],
  ]) {
    await page.getByText('Predict your score').click()
    await field(page, 'Your prediction').focus()
    await enter(page, prediction)
    await expect(field(page)).toBeFocused()
    await enter(page, 50, 25)
    await expect(feedback(page)).toContainText(outcome)
    await playAgain(page)
  }
  await page.goto('#/records')
  await expectRecord(page, 'Classic', { 'Exact predictions': '1', 'Wins in a row': '3' })
})

test('giving up reveals the number and counts as a loss', async ({ page }) => {
  await expect(button(page, 'Give up')).toBeHidden()
  await guess(page, 50)
  for (const name of ['Give up', 'Keep playing']) await button(page, name).press('Space')
  await expect(field(page)).toBeEditable()
  await giveUp(page)
  await expect(numberLine(page)).toHaveAccessibleName(/The number was 25/)
  await expect(feedback(page)).toHaveText('Game over. The number was 25.')
  await expect(button(page, 'Play again')).toBeFocused()
  await page.goto('#/records')
  await expectRecord(page, 'Classic', { Played: '1', Lost: '1' })
})

test('a new record is announced with the win, and a tie is not', async ({ page }) => {
  await guess(page, 50, 25)
  await expect(feedback(page)).toHaveText(/in 2 guesses. That is a new record!$/)
  await playAgain(page)
  await enter(page, 50, 25)
  await expect(feedback(page)).toHaveText(/in 2 guesses.$/)
  await playAgain(page)
  await enter(page, 25)
  await expect(feedback(page)).toHaveText(/in 1 guess. That is a new record!$/)
})

test('the line closes in, and the review grades each guess only after the end', async ({
  page,
}) => {
  await guess(page, 50, 60, 2)
  await expect(numberLine(page)).toHaveAccessibleName(/Still possible: 3 to 49/)
  await expect(review(page)).toBeHidden()
  await enter(page, 25)
  await expect(review(page).getByRole('listitem')).toHaveText([/Best/, /Wasted/, /Poor/, /Best/])
  await expect(turns(page)).toHaveCount(0)
  await expect(review(page)).not.toContainText(/expected|mean|optimal/i)
})

test('hints stay on over a reload', async ({ page }) => {
  await hints(page).check()
  await page.reload()
  await expect(field(page)).toHaveAccessibleDescription(/Hint: try 50/)
})

test('the second half of a double press does not give up the round', async ({ page }) => {
  await guess(page, 50)
  await button(page, 'Give up').dblclick()
  await guess(page, 40)
  await expect(feedback(page)).toContainText('40 is too high')
})

test('each round keeps its own hints', async ({ page }) => {
  await hints(page).check()
  await page.goto('#/levels/easy')
  await expect(hints(page)).not.toBeChecked()
  await hints(page).press('Space')
  for (const route of ['#/', '#/levels/easy']) {
    await page.goto(route)
    await page.reload()
    await expect(hints(page)).toBeChecked()
  }
})

test('a prediction that was only typed counts, and stays in view', async ({ page }) => {
  await page.getByText('Predict your score').click()
  await field(page, 'Your prediction').fill('7')
  await guess(page, 50)
  await expect(page.locator('.gg-prediction').getByText(/7/)).toBeInViewport()
})

test('"Yes, give up" comes into view, and never under the finger', async ({ page }) => {
  await guess(page, 50)
  const { y, height } = await button(page, 'Give up').boundingBox()
  for (const roomBelow of [0, 40, 80, 200]) {
    await page.setViewportSize({ width: 390, height: Math.round(y + height) })
    await button(page, 'Give up').evaluate((element, room) => {
      scrollBy(0, element.getBoundingClientRect().bottom + room - innerHeight)
    }, roomBelow)
    const pressed = await button(page, 'Give up').boundingBox()
    await button(page, 'Give up').press('Space')
    await expect(button(page, 'Yes, give up')).toBeInViewport({ ratio: 1 })
    const yes = await button(page, 'Yes, give up').boundingBox()
    const gap = Math.max(pressed.y - yes.y - yes.height, yes.y - pressed.y - pressed.height)
    expect(gap).toBeGreaterThanOrEqual(-1)
    await page.keyboard.press('Escape')
  }
})

test('digits go to a prediction that has just been opened', async ({ page }) => {
  await page.getByText('Predict your score').click()
  await page.keyboard.type('7')
  await expect(field(page, 'Your prediction')).toHaveValue('7')
})
