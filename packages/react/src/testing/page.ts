import { screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'

export const field = () => screen.getByRole('textbox', { name: 'Your guess' })
export const guessButton = () => screen.getByRole('button', { name: 'Guess' })
export const playAgain = () => screen.queryByRole('button', { name: 'Play again' })
export const feedback = () => screen.getByRole('status')
export const history = () => screen.queryAllByRole('listitem').map((item) => item.textContent)

/** Types each text over whatever the field holds, and presses Enter. */
export async function enter(...texts) {
  for (const text of texts) {
    await userEvent.tripleClick(field())
    await userEvent.keyboard(`{Backspace}${text}{Enter}`)
  }
}
