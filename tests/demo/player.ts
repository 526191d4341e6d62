import { expect } from '@playwright/test'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const link = (page, name) => page.getByRole('link', { name })
export const field = (page, name = 'Your guess') => page.getByRole('textbox', { name })
export const feedback = (page) => page.getByRole('status').first()

/** Loads the browser's dice, so that each next draw from a range starting at `min` gives this. */
export const loadDice = (page, secrets, min = 1) =>
  page.addInitScript(
    (draws) => {
      const fair = crypto.getRandomValues.bind(crypto)
      crypto.getRandomValues = (array) =>
        array instanceof Uint32Array && draws.length ? array.fill(draws.shift()) : fair(array)
    },
    secrets.map((secret) => secret - min),
  )

/** Types each entry into whatever has focus, and presses Enter. */
export async function enter(page, ...entries) {
  for (const entry of entries) {
    await page.keyboard.type(String(entry))
    await page.keyboard.press('Enter')
  }
}

export async function guess(page, ...guesses) {
  await field(page).focus()
  await enter(page, ...guesses)
}

/** Presses "Play again" with Space, which needs no pause after the Enter that ended the round. */
export async function playAgain(page, name = 'Play again') {
  await expect(button(page, name)).toBeFocused()
  await page.keyboard.press('Space')
}
