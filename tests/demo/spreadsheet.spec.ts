import { entry } from './maker'
import { press, screen } from './player'
import { card, pasteRows, pickFile, startQuiz, unfold } from './quiz-maker'
import { expect, test } from './site'

const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

test.beforeEach(async ({ page }) => {
  // A static host answers with its page, where the game's own server would say what it is.
  await page.route('**/api/site', (route) => route.fulfill({ body: '<!doctype html>' }))
  await page.goto('#/quiz')
})

test('a spreadsheet’s good rows are used, and a bad one is named', async ({ page }) => {
  await startQuiz(page)
  await pasteRows(page, [
    ['The kettle?', '£12.99'],
    ['The jar?', 'about 300'],
    ['How cold?', '-40'],
    ['The cake?', ''],
  ])
  await expect(screen(page)).toContainText('Row 2 is left out')
  await press(page, 'Use these 3 questions')
  await expect(entry(card(page, 1), 'Question')).toBeFocused()
  await expect(card(page, 1)).toContainText('The answer is £12.99')
  await expect(entry(card(page, 2), 'Lowest')).toHaveAccessibleDescription(/For zero or less/)
  await expect(card(page, 3).getByLabel('Written like')).toBeVisible()
})

test('a CSV file is read, and a workbook is told how to be saved', async ({ page }) => {
  await startQuiz(page)
  await unfold(page, 'Take questions from a spreadsheet')
  await pickFile(page, 'Pick a CSV file', textFile('quiz.xlsx', 'PK'))
  await expect(screen(page)).toContainText('save or download it as “CSV UTF-8”')
  await pickFile(
    page,
    'Pick a CSV file',
    textFile('quiz.csv', '\ufeffPub quiz\n\nANSWER;question\n88;"Piano\nkeys?"\n'),
  )
  await press(page, 'Use this question')
  await expect(entry(page, 'Answer')).toHaveValue('88')
})
