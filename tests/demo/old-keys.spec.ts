// Players hold data like this, so every later release must open it.
import { PUZZLE } from './known-games'
import { button, feedback, hints, turns } from './player'
import { expect, test } from './site'

/** Opens a route in a browser where an earlier release stored these. */
async function openWith(page, route, stored) {
  await page.goto('#/menu')
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) {
      localStorage[key] = JSON.stringify({ version: 1, ...value })
    }
  }, stored)
  await page.reload()
  await expect(page.getByRole('main')).toBeVisible()
  await page.goto(route)
}

const rules = { min: 1, max: 50, maxGuesses: 5 }
const customRound = {
  'gg-demo:custom': { value: { rules, playing: true } },
  'gg-demo:assisted': { value: 'custom' },
  'gg-round:custom': {
    setup: { ...rules, judged: false },
    id: 'a',
    restarts: 0,
    turns: [{ guess: 25, verdict: 'low' }],
    secret: 42,
    prediction: null,
    assisted: true,
  },
}

test('a round of own rules goes on, with its hints', async ({ page }) => {
  await openWith(page, '#/custom', customRound)
  await expect(turns(page)).toHaveText(['25 Too low'])
  await expect(hints(page)).toBeChecked()
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    'gg-demo:custom',
    'gg-demo:hints:custom:1:50:5',
    'gg-round:custom:1:50:5',
  ])
})

test('the first screen keeps its hints', async ({ page }) => {
  await openWith(page, '#/', { 'gg-demo:assisted': { value: 'classic' } })
  await expect(hints(page)).toBeChecked()
})

test('a later choice of hints wins over the old one', async ({ page }) => {
  await openWith(page, '#/', {
    'gg-demo:assisted': { value: 'classic' },
    'gg-demo:hints:classic': { value: false },
  })
  await expect(hints(page)).not.toBeChecked()
})

const mindReading = (guess) => ({
  'gg-demo:mind-reader': {
    value: { rules: { min: 1, max: 1000, maxGuesses: null }, turns: [{ guess, verdict: 'low' }] },
  },
})

test("the mind reader's round opens, until a newer one is saved", async ({ page }) => {
  await openWith(page, '#/mind-reader', mindReading(500))
  await expect(feedback(page)).toContainText('Is it 750?')
  for (const name of ['Start over', 'Yes, start over']) await button(page, name).press('Space')
  await page.reload()
  await expect(feedback(page)).toContainText('Is it 500?')
})

test("a mind reader's round that is damaged gives a fresh one", async ({ page }) => {
  await openWith(page, '#/mind-reader', mindReading(5000))
  await expect(feedback(page)).toContainText('Is it 500?')
  await expect(turns(page)).toHaveCount(0)
})

test('the round of a puzzle link in format 1 goes on', async ({ page }) => {
  await openWith(page, PUZZLE.route, {
    [`gg-round:${PUZZLE.route.slice(1)}`]: {
      setup: {
        min: 1900,
        max: 2030,
        maxGuesses: 7,
        secret: 1969,
        judged: false,
        closeness: { hot: 5 },
      },
      asked: { question: PUZZLE.question, locale: 'en-US' },
      id: '1ovudthk5e3ke',
      restarts: 0,
      turns: [{ guess: 1950, verdict: 'low', heat: 'cold' }],
      secret: 1969,
      prediction: null,
      assisted: false,
    },
  })
  await expect(turns(page)).toContainText(['1950'])
})
