import { GuessGame } from 'react-guess-game'
import { worstCase } from 'react-guess-game/engine'

// A server component: it has no 'use client', and calls the engine on the server.
export default function Page() {
  return (
    <main>
      <h1>{`${worstCase(100)} guesses always suffice`}</h1>
      <GuessGame secret={42} maxGuesses={3} />
    </main>
  )
}
