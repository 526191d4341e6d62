import { expect } from '@playwright/test'
import { button, field } from '../demo/player'
import { press } from './people'

export const confirmation = (page) => page.locator('.gg-confirmed')
export const ownResult = (page) => page.locator('.gg-own-result')

/** The rows of one of the reveal's tables, each as its cells' texts. */
export const rowsOf = (page, name) =>
  page
    .getByRole('table', { name, exact: true })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)))

/** Gives a guess, and waits until the server has confirmed it. */
export async function give(page, question, guess) {
  await field(page, question).fill(String(guess))
  await page.keyboard.press('Enter')
  await expect(field(page, question)).toHaveValue('')
  await expect(confirmation(page)).toContainText('Your guess is')
}

/** Fills in an entry's fields, by their names, and sends it. */
export async function sendEntry(page, entries) {
  for (const [name, text] of Object.entries(entries)) await field(page, name).fill(String(text))
  await page.keyboard.press('Enter')
}

export async function useTool(host, name) {
  if (!(await button(host, name).count())) await press(host, 'Host’s tools')
  await press(host, name)
}

export const closeEarly = (host) => press(host, 'Close the guessing', 'Yes, close it')
