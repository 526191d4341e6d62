import { expect, type Page } from '@playwright/test'
import { elementTest as test } from './support/element-site'
import { gameIn } from './support/player'
import { REACTS } from './support/vite-site'

const price = { max: 5000, secret: 1299, amount: { decimals: 2 } }

/** Cancels every key that reaches the document, and returns a function that lists them. */
async function addDeck(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const keys = new Set<string>()
    for (const type of ['keydown', 'keypress', 'keyup'] as const) {
      document.addEventListener(type, (event) => {
        keys.add(event.key)
        event.preventDefault()
      })
    }
    return keys
  })
  return () => heard.evaluate((keys) => [...keys])
}

async function playInDeck(page: Page) {
  const heard = await addDeck(page)
  const { field, status } = gameIn(page)
  await field.focus()
  for (const key of [...'12.997', 'Backspace', 'ArrowLeft', 'End']) await page.keyboard.press(key)
  await expect(field).toHaveValue('12.99')
  await page.keyboard.press('Enter')
  await expect(status).toContainText('Congratulations!')
  await expect(gameIn(page).playAgain).toBeFocused()
  await page.keyboard.press('Space')
  await expect(field).toBeEditable()
  for (const key of ['PageDown', 'Escape', 'Tab']) await page.keyboard.press(key)
  expect(await heard()).toEqual(['PageDown', 'Escape', 'Tab'])
}

test('a deck gets none of the keys that work the element', async ({ page, openHtml }) => {
  await openHtml('<guess-game decimals="2" max="50" secret="12.99"></guess-game>')
  await playInDeck(page)
})

for (const react of REACTS) {
  for (const layout of ['alone', 'mui'] as const) {
    test(`a deck gets none of the keys that work ${layout} on React ${react}`, async ({
      page,
      open,
    }) => {
      await open({ react, layout, game: price })
      await playInDeck(page)
    })
  }
}

test('the grid keeps its arrows and what is typed on it', async ({ page, openHtml }) => {
  await openHtml('<guess-game max="20" secret="12" grid></guess-game>')
  const heard = await addDeck(page)
  await page.getByRole('button', { name: '1', exact: true }).press('ArrowRight')
  await page.keyboard.type('12\n')
  await expect(gameIn(page).status).toContainText('Congratulations!')
  expect(await heard()).toEqual([])
})
