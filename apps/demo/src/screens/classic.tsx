import type { ReactElement } from 'react'
import { Feedback, GuessHistory, GuessInput, RestartButton, useGuessGame } from 'react-guess-game'

export function Classic(): ReactElement {
  const game = useGuessGame({ storageKey: 'classic' })
  return (
    <main>
      <h1>Guess the number</h1>
      <GuessInput game={game} />
      <Feedback game={game} />
      <RestartButton game={game} />
      <GuessHistory game={game} />
    </main>
  )
}
