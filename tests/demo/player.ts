import { expect } from '@playwright/test'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const link = (page, name) => page.getByRole('link', { name })
export const field = (page, name = 'Your guess') => page.getByRole('textbox', { name })
export const feedback = (page) => page.getByRole('status').first()
export const heading = (page) => page.getByRole('heading', { level: 1 })
export const screen = (page) => page.getByRole('main')
export const numberLine = (page) => page.getByRole('img', { name: 'Number line' })
export const hints = (page) => page.getByRole('checkbox', { name: 'Show hints' })
export const tile = (page, number) =>
  page.getByRole('button', { name: new RegExp(`^${number}\\b`) })
export const turns = (page, name = 'Guesses so far') =>
  page.getByRole('list', { name }).getByRole('listitem')
/** After the end, the review lists the guesses in place of the history. */
export const reviewed = (page, name = 'Skill or luck?') =>
  page.getByRole('group', { name }).getByRole('listitem')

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

/** Presses "Play again" with Space, and again if the first came so soon that it was a double press. */
export async function playAgain(page, name = 'Play again') {
  await expect(button(page, name)).toBeFocused()
  const clicks = await button(page, name).evaluateHandle((element) => {
    const seen = []
    element.addEventListener('click', (click) => seen.push(click))
    return seen
  })
  await expect(async () => {
    await page.keyboard.press('Space')
    expect(await clicks.evaluate((seen) => seen.length)).toBe(1)
  }).toPass()
}

/** Clicks the buttons with these names, in order. A key between them makes it no double press. */
export async function press(page, ...names) {
  for (const name of names) {
    await page.keyboard.press('Shift')
    await button(page, name).click()
  }
}

export async function giveUp(page) {
  await button(page, 'Give up').press('Space')
  await expect(button(page, 'Yes, give up')).toBeInViewport()
  await button(page, 'Yes, give up').press('Space')
}

/** Answers the mind reader by keyboard, which needs no pause between two of the same answer. */
export async function answer(page, ...names) {
  for (const name of names) await button(page, name).press('Space')
}

export async function openTab(context, route) {
  const tab = await context.newPage()
  await tab.goto(route)
  return tab
}

/** Fills in the form at `#/custom`, which starts the round. */
export async function chooseRules(page, min, max, guesses) {
  await field(page, 'Lowest number').selectText()
  await enter(page, min, max, guesses)
}

/** Fills in the form at `#/two-players`, and starts the duel. */
export async function seatPlayers(page, first, second) {
  await field(page, 'Name').first().fill(first)
  await field(page, 'Name').last().fill(second)
  await press(page, 'Start')
}

/** At one device: each player hides a number, and locks it. */
export async function hideAndHandOver(page, ...secrets) {
  for (const secret of secrets) {
    await enter(page, secret)
    const ready = page.getByRole('button', { name: /^(Lock|Keep) my number/ })
    await expect(ready).toBeFocused()
    // As a screen reader clicks. A key or a tap this soon would be the second of a double press.
    await ready.dispatchEvent('click')
    await expect(page.getByRole('textbox')).toBeFocused()
  }
}

export async function switchLanguage(page, code) {
  await page.getByRole('banner').getByRole('combobox').selectOption(code)
  await expect(page.locator('html')).toHaveAttribute('lang', code)
}

/** Opens the panel that shares a game, and reads its link. */
export async function makeLink(page) {
  await page.getByText('Share with a friend or a class').press('Enter')
  return field(page, 'Link').inputValue()
}
