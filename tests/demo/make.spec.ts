import { entry, HOSTILE, makePrice, makePuzzle, puzzleLink, servePictures } from './maker'
import {
  button,
  enter,
  feedback,
  field,
  link,
  numberLine,
  openTab,
  playAgain,
  press,
} from './player'
import { screen, switchLanguage } from './player'
import { expect, test } from './site'

test.beforeEach(({ page }) => page.goto('#/make'))

test('a price plays in the preview, and then from its link', async ({ page }) => {
  await makePrice(page)
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  for (const place of ['preview', 'link']) {
    if (place === 'link') await link(page, 'Play it yourself').click()
    await expect(field(page, 'Link')).toHaveCount(place === 'link' ? 0 : 1)
    await field(page, 'What does the cake cost?').focus()
    await enter(page, 15)
    await expect(feedback(page), place).toContainText(/\$15\.00 is too high.*Hot/)
    await enter(page, '12.50')
    await expect(feedback(page), place).toContainText(/close enough.*\$12\.99/i)
  }
})

test('a year has no comma, and a measure has its unit', async ({ page }) => {
  await makePuzzle(page, { Answer: '1969' })
  await expect(entry(page, 'Answer')).toHaveAccessibleDescription('Read as the year 1969.')
  await expect(numberLine(page)).toHaveAccessibleName(/1900 to 2030/)
  await press(page, 'It is not a year')
  await expect(numberLine(page)).toHaveAccessibleName(/1 to 10,000/)
  await makePuzzle(page, { Lowest: '-5', Answer: '2.5 metres' })
  await page.goto(await puzzleLink(page))
  await expect(numberLine(page)).toHaveAccessibleName(/-5\.0 m to 100\.0 m/)
})

test('each mistake shows at its own field, and a reload loses nothing', async ({ page }) => {
  const mistakes = {
    Question: ['?'.repeat(201), /too long/],
    Answer: ['45', /Read as 45/],
    Lowest: ['few', /one number/],
    Highest: ['1', /answer is above/],
    Guesses: ['0', /from 1 to 1,000/],
    'Wins within': ['-2', /how far off/],
    'Hot within': ['9', /^$/],
  }
  const rows = Object.entries(mistakes)
  await makePuzzle(page, Object.fromEntries(rows.map(([name, [text]]) => [name, text])))
  await page.reload()
  for (const [name, [text, problem]] of rows) {
    await expect(entry(page, name)).toHaveValue(text)
    await expect(entry(page, name)).toHaveAccessibleDescription(problem)
  }
  await expect(field(page, 'Link')).toBeHidden()
})

test('there is no link until there is an answer within the range', async ({ page }) => {
  await entry(page, 'Answer').press('Tab')
  await expect(entry(page, 'Answer')).toHaveAccessibleDescription(/^Type the answer\. Like 340/)
  await expect(field(page, 'Link')).toBeHidden()
  await makePuzzle(page, { Answer: '101', Highest: '100' })
  await expect(screen(page)).toContainText('First fix “Highest”.')
})

test('a question stays text in the preview and the link', async ({ page }) => {
  await makePrice(page, HOSTILE)
  await expect(field(page, HOSTILE)).toBeVisible()
  await page.goto(await puzzleLink(page))
  await expect(field(page, 'Link')).toBeHidden()
  await expect(field(page, HOSTILE)).toBeVisible()
})

test('the link is the same in every language', async ({ page }) => {
  await makePrice(page)
  const english = await puzzleLink(page)
  await switchLanguage(page, 'es')
  await expect(field(page, 'Enlace')).toHaveValue(english)
  await switchLanguage(page, 'ar')
  await expect(field(page, 'الرابط')).toHaveValue(english)
})

test('the poster shows the QR code with no answer beside it, and saves it', async ({ page }) => {
  await makePrice(page)
  await press(page, 'Show the poster')
  const poster = page.getByRole('dialog', { name: 'Poster' })
  expect(await poster.boundingBox()).toMatchObject({ x: 0, y: 0, ...page.viewportSize() })
  await expect(poster).not.toContainText('12.99')
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the QR code')])
  expect(file.suggestedFilename()).toBe('qr-code.svg')
  await page.keyboard.press('Escape')
  await expect(button(page, 'Show the poster')).toBeFocused()
})

test('a link too long for a small QR code has a large one on its poster', async ({ page }) => {
  await makePrice(page, '糖'.repeat(200))
  await expect(screen(page)).toContainText('too long for a small QR code')
  await press(page, 'Show the poster')
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
})

test('the maker shows which guesses would win, and warns if all would', async ({ page }) => {
  await makePuzzle(page, { Answer: '1969', 'Wins within': '5%' })
  await expect(screen(page)).toContainText('Guesses from 1900 to 2030 win.Every guess would win.')
  await entry(page, 'Wins within').fill('2')
  await expect(screen(page)).toContainText('Guesses from 1967 to 1971 win.')
  await expect(screen(page)).not.toContainText('would win')
})

test('an answer with two readings shows one, and offers the other', async ({ page }) => {
  await makePuzzle(page, { Answer: '2,350 kg' })
  await expect(entry(page, 'Answer')).toHaveAccessibleDescription('Read as 2350 kilograms.')
  await press(page, 'I mean 2.35 kilograms')
  await expect(entry(page, 'Answer')).toHaveAccessibleDescription('Read as 2.35 kilograms.')
  await expect(button(page, 'I mean 2350 kilograms')).toBeFocused()
})

test('an address that gives no picture is told so', async ({ page }) => {
  await servePictures(page)
  await makePuzzle(page, { 'Address of a picture': 'https://pictures.test/page' })
  await expect(screen(page)).toContainText('No picture loads')
  await entry(page, 'Address of a picture').fill('https://pictures.test/jar.svg')
  await expect(screen(page)).not.toContainText('No picture loads')
})

test.describe('in a German browser, whose words are English', () => {
  test.use({ locale: 'de-DE' })

  test('numbers are German', async ({ page }) => {
    await makePuzzle(page, { Answer: '1.250' })
    await expect(entry(page, 'Answer')).toHaveAccessibleDescription('Read as 1250.')
    await expect(numberLine(page)).toHaveAccessibleName(/1 to 10\.000/)
  })
})

test('a number keeps its value in another language, also after a reload', async ({ page }) => {
  await makePuzzle(page, { Highest: '2,000', Answer: '1,500', 'Wins within': '2.5%' })
  const english = await puzzleLink(page)
  await switchLanguage(page, 'es')
  await expect(field(page, 'Enlace')).toHaveValue(english)
  await page.reload()
  await expect(field(page, 'Enlace')).toHaveValue(english)
})

test('so does the highest number of a duel', async ({ page }) => {
  await page.goto('#/two-players')
  await field(page, 'Highest number').fill('20,000')
  await switchLanguage(page, 'es')
  await expect(page.locator('[name=max]')).toHaveValue('20.000')
})

test('with no answer, no secret is made up for the preview', async ({ page }) => {
  await expect(page.getByRole('region', { name: 'Try it' })).toContainText('Type the answer')
  await expect(numberLine(page)).toHaveCount(0)
})

test('a folded section opens when one of its fields becomes wrong', async ({ page }) => {
  await makePuzzle(page, { Answer: '5 kg', 'Wins within': '20 g' })
  await page.getByText('Does close count?').press('Enter')
  await expect(entry(page, 'Wins within')).toBeHidden()
  await entry(page, 'Answer').fill('5 km')
  await expect(entry(page, 'Wins within')).toBeVisible()
})

test('each tab keeps its own draft', async ({ page, context }) => {
  await entry(page, 'Question').fill('First?')
  const other = await openTab(context, page.url())
  await entry(other, 'Question').fill('Second?')
  await Promise.all([page.reload(), other.reload()])
  await expect(entry(page, 'Question')).toHaveValue('First?')
  await expect(entry(other, 'Question')).toHaveValue('Second?')
})

test('a maker can let players try again', async ({ page }) => {
  await makePuzzle(page, { Answer: '42' })
  await page.getByRole('checkbox', { name: 'Let players try again' }).check()
  await expect(field(page, /^HTML,/)).not.toHaveValue(/ once/)
  await page.goto(await puzzleLink(page))
  await expect(field(page, 'Link')).toBeHidden()
  await field(page).focus()
  await enter(page, 42)
  await playAgain(page)
  await expect(field(page)).toBeFocused()
})

test('the frame’s code plays the puzzle in another page', async ({ page, context }) => {
  await makePrice(page, HOSTILE)
  const other = await context.newPage()
  await other.setContent(await field(page, 'Frame').inputValue())
  await field(other.frameLocator('iframe'), HOSTILE).fill('13')
  await other.keyboard.press('Enter')
  await expect(feedback(other.frameLocator('iframe'))).toContainText('$12.99')
})

test('the maker is told how players guess a number beyond a billion', async ({ page }) => {
  await entry(page, 'Answer').fill('8 billion')
  await expect(page.getByText('they type 2.5 for 2.5 billion')).toBeVisible()
  await entry(page, 'Answer').fill('3 million')
  await expect(page.getByText('they type')).toBeHidden()
})
