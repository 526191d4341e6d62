import { button, feedback, numberLine, press, screen, turns } from './player'
import { expect, test } from './site'

test.beforeEach(({ page }) => page.goto('#/mind-reader'))

test('the computer closes in, and needs no more guesses than it promised', async ({ page }) => {
  await expect(screen(page)).toContainText('I will need at most 7 guesses.')
  await press(page, 'Higher', 'Higher')
  await expect(numberLine(page)).toHaveAccessibleName(/Still possible: 76 to 100/)
  await press(page, 'Higher', 'Higher', 'Higher', 'Higher', 'Correct')
  await expect(feedback(page)).toHaveText('Your number is 100! I found it in 7 guesses.')

  await press(page, 'Play again')
  await page.getByRole('combobox', { name: 'Range' }).selectOption('1 to 1,000,000')
  await expect(screen(page)).toContainText('I will need at most 20 guesses.')
  await expect(feedback(page)).toHaveText('Is it 500,000?')
})

test('an answer can be taken back, even the last one and after a reload', async ({ page }) => {
  await press(page, 'Lower', 'Correct')
  await page.reload()
  await press(page, 'Take back')
  await expect(feedback(page)).toHaveText('Is it 25?')
  await press(page, 'Take back', 'Higher')
  await expect(feedback(page)).toHaveText('Is it 75?')
  await expect(turns(page)).toHaveCount(1)
})

test('a double press gives one answer, but takes back two', async ({ page }) => {
  await press(page, 'Lower', 'Lower')
  await button(page, 'Higher').dblclick()
  await expect(turns(page)).toHaveCount(3)
  await button(page, 'Take back').dblclick()
  await expect(turns(page)).toHaveCount(1)
})

for (const { cause, first, named } of [
  { cause: 'the earlier answer', first: 'Higher', named: 'You said that it is higher than 50.' },
  { cause: 'the bound', first: 'Lower', named: 'The lowest number allowed is 1.' },
]) {
  test(`an answer that leaves no number is refused, naming ${cause}`, async ({ page }) => {
    await press(page, first, 'Lower', 'Lower', 'Lower', 'Lower', 'Lower')
    await expect(feedback(page)).toContainText(`That leaves no number. ${named}`)
    await expect(turns(page)).toHaveCount(5)
  })
}
