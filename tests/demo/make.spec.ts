import { entry, HOSTILE, makePrice, makePuzzle, puzzleLink } from './maker'
import { enter, feedback, field, link, numberLine, screen, switchLanguage } from './player'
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
  await makePuzzle(page, 'A year', { Answer: '1969' })
  await expect(numberLine(page)).toHaveAccessibleName(/1900 to 2030/)
  await makePuzzle(page, 'A measure', { Lowest: '-5', Answer: '2.5' })
  await page.getByRole('combobox', { name: 'Unit' }).selectOption('meters')
  await page.getByRole('combobox', { name: 'Written like' }).selectOption('12.0')
  await page.goto(await puzzleLink(page))
  await expect(numberLine(page)).toHaveAccessibleName(/-5\.0 m to 100\.0 m/)
})

test('each mistake shows at its own field, and a reload loses nothing', async ({ page }) => {
  const mistakes = {
    Question: ['?'.repeat(201), /too long/],
    Highest: ['1', /more than “Lowest”/],
    Answer: ['4.5', /whole/],
    Guesses: ['0', /from 1 to 1,000/],
    'Wins within': ['200%', /from 0.00% to 100.00%/],
    'Hot within': ['9', /^$/],
    'Warm within': ['3', /more than “Hot within”/],
  }
  const rows = Object.entries(mistakes)
  await makePuzzle(page, 'A number', Object.fromEntries(rows.map(([name, [text]]) => [name, text])))
  await page.reload()
  for (const [name, [text, problem]] of rows) {
    await expect(entry(page, name)).toHaveValue(text)
    await expect(entry(page, name)).toHaveAccessibleDescription(problem)
  }
  await expect(field(page, 'Link')).toBeHidden()
})

test('there is no link until there is an answer within the range', async ({ page }) => {
  await entry(page, 'Answer').press('Tab')
  await expect(entry(page, 'Answer')).toHaveAccessibleDescription('Type the answer.')
  await expect(field(page, 'Link')).toBeHidden()
  await entry(page, 'Answer').fill('101')
  await expect(entry(page, 'Answer')).toHaveAccessibleDescription('This must be from 1 to 100.')
  await expect(screen(page)).toContainText('First fix “Answer”.')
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
