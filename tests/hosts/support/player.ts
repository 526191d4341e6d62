import { expect, type Locator, type Page } from '@playwright/test'

/** The parts of the game in a page or an element, found as a player finds them. */
export function gameIn(scope: Page | Locator) {
  const field = scope.getByRole('textbox', { name: 'Your guess' })
  return {
    field,
    button: scope.getByRole('button', { name: 'Guess' }),
    playAgain: scope.getByRole('button', { name: 'Play again' }),
    status: scope.getByRole('status'),
    turns: scope.getByRole('list', { name: 'Guesses so far' }).getByRole('listitem'),
    async guess(text: string) {
      await field.fill(text)
      await field.press('Enter')
    },
  }
}

/** The options that `playByKeyboard` needs. */
export const SHORT_GAME = { secret: 42, maxGuesses: 3 }

const REFUSALS = [
  ['', 'Type a number first.'],
  ['ten', 'That is not a number.'],
  ['4.5', 'That is not a whole number.'],
  ['1.000', 'That could be two different numbers.'],
  ['101', 'That is out of range.'],
  ['40', 'You already tried 40.'],
] as const

/** Plays each refusal, a win, a loss and two restarts. Keys go wherever the game has put focus. */
export async function playByKeyboard(page: Page) {
  const { field, playAgain, status, turns } = gameIn(page)
  const { keyboard } = page

  async function enter(text: string, message: string, focused = field) {
    await keyboard.type(`${text}\n`)
    await expect(status).toContainText(message)
    await expect(focused).toBeFocused()
  }

  async function restart() {
    await keyboard.press('Space')
    await expect(field).toBeFocused()
    await expect(field).toHaveAccessibleDescription('Pick a number from 1 to 100. 3 guesses left.')
    await expect(status).toBeEmpty()
    await expect(turns).toHaveCount(0)
    await expect(playAgain).toBeHidden()
  }

  await expect(field).not.toBeFocused()
  await keyboard.press('Tab')
  await enter('40', 'Wrong, 40 is too low. The number is from 41 to 100. 2 guesses left.')
  await expect(field).toHaveAccessibleDescription('Pick a number from 41 to 100. 2 guesses left.')

  // A refused text stays selected, so the next one replaces it.
  for (const [text, message] of REFUSALS) {
    await enter(text, message)
    await expect(field).toHaveValue(text)
  }
  await expect(field).toHaveAttribute('aria-invalid', 'true')

  await enter('50', 'Wrong, 50 is too high. The number is from 41 to 49. 1 guess left.')
  await enter('42', 'Congratulations! 42 is right. You found it in 3 guesses.', playAgain)
  await expect(turns).toHaveText(['40 Too low', '50 Too high', '42 Correct'])
  await restart()

  await enter('1', '2 guesses left.')
  await enter('2', '1 guess left.')
  await enter('3', 'Game over. The number was 42.', playAgain)
  await expect(field).not.toBeEditable()
  await restart()
}
