import { fireEvent, render, screen } from '@testing-library/react'
import { Feedback, GuessHistory, GuessInput, RestartButton, useGuessGame } from 'react-guess-game'

function Puzzle() {
  const game = useGuessGame({ secret: 42 })
  return (
    <>
      <GuessInput game={game} />
      <Feedback game={game} />
      <GuessHistory game={game} />
      <RestartButton game={game} />
    </>
  )
}

render(<Puzzle />)
for (const value of ['50', '25', '42']) {
  fireEvent.change(screen.getByLabelText('Your guess'), { target: { value } })
  fireEvent.click(screen.getByRole('button', { name: 'Guess' }))
}
console.log(screen.getByRole('status').textContent)

// @ts-expect-error The types are real ones, and not `any`.
export const misuse = <GuessInput />
