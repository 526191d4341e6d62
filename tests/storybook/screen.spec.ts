import AxeBuilder from '@axe-core/playwright'
import { expect, test } from '@playwright/test'
import { fileURLToPath } from 'node:url'
import { preview } from 'vite'

let server

test.beforeAll(async () => {
  server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('../..', import.meta.url)),
    build: { outDir: 'storybook-static' },
    preview: { host: '127.0.0.1', port: 0 },
  })
})
test.afterAll(() => server.close())

async function open(page, path) {
  await page.goto(`${server.resolvedUrls.local[0]}?path=${path}`)
  return page.frameLocator('#storybook-preview-iframe')
}

const control = (screen, name) => screen.locator(`[id^="control-"][name="${name}"]`).first()

async function expectCopied(page, button, text) {
  await expect(async () => {
    await button.click()
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(text)
  }).toPass()
}

for (const [id, name, value, code] of [
  ['components-guessgame--too-low', 'secret', '77', 'secret={77}'],
  ['examples-shop--fresh', 'cents', '999', 'cents={999}'],
  ['components-roomboard--waiting', 'link', 'https://a.example', 'link="https://a.example"'],
]) {
  test(`the Code panel follows ${name}`, async ({ page }) => {
    await open(page, `/story/${id}`)
    await page.getByRole('tab', { name: 'Code' }).click()
    const panel = page.locator('#storybook-panel-root')
    await expect(panel).toContainText('export default function App')
    await page.getByRole('tab', { name: 'Controls' }).click()
    await control(page, name).fill(value)
    await page.getByRole('tab', { name: 'Code' }).click()
    await expectCopied(page, panel.getByRole('button', { name: /^Cop/ }), code)
  })
}

test('"Copy code" on a docs page follows the price and the coupon', async ({ page }) => {
  const docs = await open(page, '/docs/examples-shop--docs')
  const copy = docs.getByRole('button', { name: /^Cop(y code|ied)/ }).first()
  await expectCopied(page, copy, 'cents={4250}')
  await control(docs, 'cents').fill('999')
  await expectCopied(page, copy, 'cents={999}')
  await control(docs, 'coupon').fill('KETTLE')
  await expectCopied(page, copy, 'coupon="KETTLE"')
})

for (const [id, text] of [
  ['components-guessgame--too-low', 'is too low'],
  ['examples-shop--won', 'SHIPFREE'],
]) {
  test(`${id} is readable on the dark background`, async ({ page }) => {
    const story = await open(page, `/story/${id}&globals=a11y.manual:!true`)
    await expect(story.locator('#storybook-root')).toContainText(text)
    await page.getByRole('button', { name: /background/i }).click()
    await page.getByRole('option', { name: 'dark' }).click()
    await expect(story.locator('body')).toHaveCSS('background-color', 'rgb(23, 22, 29)')
    await expect(async () => {
      const { violations, passes } = await new AxeBuilder({ page })
        .include(['#storybook-preview-iframe', '#storybook-root'])
        .withRules('color-contrast')
        .analyze()
      expect(violations).toEqual([])
      expect(passes).toHaveLength(1)
    }).toPass()
  })
}

test('a search finds useGuessGame, with its defaults', async ({ page }) => {
  const docs = await open(page, '/docs/installing--docs')
  await expect(docs.getByText('react-guess-game/quiz.css')).toBeVisible()
  await page.getByPlaceholder('Find components').fill('useGuessGame')
  await page.getByRole('option', { name: 'useGuessGame' }).first().click()
  await expect(docs.getByRole('heading', { level: 1 })).toHaveText('useGuessGame')
  const rows = docs.getByRole('table').last().getByRole('row')
  const max = rows.filter({ has: docs.getByText('max', { exact: true }) }).first()
  await expect(max.getByRole('cell').nth(2)).toHaveText('100')
})

test('the history quiz counts a question once, though new rules replay it', async ({ page }) => {
  const story = await open(page, '/story/examples-quiz--fresh')
  async function win() {
    await story.getByRole('textbox').fill('1969')
    await story.getByRole('textbox').press('Enter')
    await expect(story.getByRole('button', { name: 'Next question' })).toBeVisible()
    await expect(story.getByText('Question 1 of 3.')).toContainText('Score: 1')
  }
  await win()
  await control(page, 'guesses').fill('5')
  await expect(story.getByRole('textbox')).toHaveAccessibleDescription(/5 guesses/)
  await win()
})
