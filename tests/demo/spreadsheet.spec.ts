import { entry } from './maker'
import { button, field, press, screen } from './player'
import { card, pasteRows, pickFile, startQuiz, unfold, writeQuestion } from './quiz-maker'
import { expect, test } from './site'

const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

test.beforeEach(async ({ page }) => {
  // A static host answers with its page, where the game's own server would say what it is.
  await page.route('**/api/site', (route) => route.fulfill({ body: '<!doctype html>' }))
  await page.goto('#/quiz')
  await startQuiz(page)
})

const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url).pathname
const summary = (page) => page.locator('.spreadsheet').getByRole('status')
const valuesOf = (page, name) =>
  entry(page, name).evaluateAll((all) => all.map(({ value }) => value))

async function pick(page, file) {
  await unfold(page, 'Take questions from a spreadsheet')
  await pickFile(page, 'Pick a workbook or a CSV file', file)
}

test('a spreadsheet’s good rows are used, and a bad one is named', async ({ page }) => {
  await pasteRows(page, [
    ['The kettle?', '£12.99'],
    ['The jar?', '2 and a half'],
    ['How cold?', '-40'],
    ['The cake?', ''],
  ])
  await expect(screen(page)).toContainText('Row 2 is left out')
  await expect(screen(page)).toContainText('Write one number in digits')
  await press(page, 'Use these 3 questions')
  await expect(entry(card(page, 1), 'Question')).toBeFocused()
  await expect(card(page, 1)).toContainText('£12.99')
  expect(await valuesOf(page, 'Question')).toEqual(['The kettle?', 'How cold?', 'The cake?'])
})

test('a cell with two readings shows both, and the other can be chosen', async ({ page }) => {
  await pasteRows(page, [['How heavy is the parcel? 1,250 kg']])
  await expect(page.getByRole('radio', { name: '1250 kg' })).toBeChecked()
  await page.getByRole('radio', { name: '1.25 kg' }).check()
  await press(page, 'Use this question')
  await expect(card(page, 1)).toContainText('1.25 kg')
})

test('text with no answers is not taken, unless its headings leave them for later', async ({
  page,
}) => {
  await pasteRows(page, [['How many keys has a piano? Eighty-eight'], ['The cake?']])
  await expect(summary(page)).toContainText('No answers were found')
  await expect(page.getByRole('button', { name: /^Use th/ })).toHaveCount(0)
  await pasteRows(page, [['Question', 'Answer'], ['The cake?']])
  await expect(button(page, 'Use this question')).toBeVisible()
})

test('from a list of 300, the host picks up to 50', async ({ page }) => {
  await pasteRows(
    page,
    Array.from({ length: 300 }, (_, index) => [`Jar ${index + 1}?`, index + 7]),
  )
  const tick = (number) => page.getByRole('checkbox', { name: `Jar ${number}?` })
  await press(page, 'Tick the first 50')
  await expect(tick(300)).toBeDisabled()
  await tick(1).press('Space')
  await tick(300).press('Space')
  await press(page, 'Use these 50 questions')
  const wordings = await valuesOf(page, 'Question')
  expect([wordings.length, wordings[0], wordings.at(-1)]).toEqual([50, 'Jar 2?', 'Jar 300?'])
})

test('a wrong file leaves the pasted rows', async ({ page }) => {
  await pasteRows(page, [['The piano?', '88']])
  for (const [name, text, message] of [
    ['menu.pdf', '%PDF', 'not a workbook or a CSV file'],
    ['cut.xlsx', 'PK', 'damaged'],
    ['latin.csv', [0x41, 0xf1, 0x6f], 'Pick the workbook itself'],
    ['letter.txt', 'See you on Friday', 'No answers were found'],
  ]) {
    await pick(page, textFile(name, text))
    await expect(page.getByRole('alert').filter({ hasText: name })).toContainText(message)
    await expect(field(page, 'Paste cells from a spreadsheet')).toHaveValue('The piano?\t88')
  }
  await expect(summary(page)).toHaveText('1 question found.')
})

test('a corrected sheet that is taken again gives each question once', async ({ page }) => {
  await pick(page, textFile('quiz.csv', 'Piano?,86\nHarp?,lots\nGuitar?,6'))
  await press(page, 'Use these 2 questions')
  await writeQuestion(page, 1, { Highest: '200' })
  await pick(page, textFile('quiz.csv', 'Piano?,88\nHarp?,47\nGuitar?,6'))
  await expect(page.getByText('This row takes its place')).toHaveCount(2)
  await press(page, 'Use these 3 questions')
  expect(await valuesOf(page, 'Question')).toEqual(['Piano?', 'Guitar?', 'Harp?'])
  expect(await valuesOf(page, 'Answer')).toEqual(['88', '6', '47'])
  await expect(entry(card(page, 1), 'Highest')).toHaveValue('200')
})

test('a workbook opens at its first sheet with questions, and offers the others', async ({
  page,
}) => {
  await pick(page, fixture('formats.ods'))
  await expect(page.getByLabel('It has 3 sheets').locator(':checked')).toHaveText('Formats')
  await expect(screen(page)).toContainText('This is a date or a time')
  await page.getByLabel('It has 3 sheets').selectOption('Shares')
  await press(page, 'Use these 3 questions')
  await expect(card(page, 1)).toContainText('71%')
})

test.describe('with the site kept for offline play', () => {
  test.use({ serviceWorkers: 'allow' })

  test('the reader of workbooks loads only when one is picked, and is then kept', async ({
    page,
    context,
  }) => {
    const keptReaders = () =>
      page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        )
        return all.flat().filter(({ url }) => url.includes('read-workbook')).length
      })
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
    await pick(page, fixture('pub-quiz-en.csv'))
    await expect(summary(page)).toHaveText('12 questions found.')
    expect(await keptReaders()).toBe(0)
    await pick(page, fixture('pub-quiz-en.xlsx'))
    await expect.poll(keptReaders).toBe(1)

    await context.setOffline(true)
    await page.reload()
    await expect(card(page, 1)).toBeVisible()
    await pick(page, fixture('pub-quiz-de.ods'))
    await expect(summary(page)).toHaveText('12 questions found.')
  })
})
