import { GameReview, GuessDuel, GuessGame, GuessHistory, NumberLine } from 'react-guess-game'
import { levels, worstCase } from 'react-guess-game/engine'

const round = { rules: levels.easy, turns: [{ guess: 50, verdict: 'correct' }] }

// A server component: it has no 'use client', and calls the engine on the server.
export default function Page() {
  return (
    <main>
      <h1>{`${worstCase(100)} guesses always suffice`}</h1>
      <GuessGame secret={42} maxGuesses={3} />
      <div hidden>
        <NumberLine game={round} />
        <GuessHistory game={round} />
        <GameReview game={round} />
        <GuessDuel players={[{ name: 'Al' }, { name: 'Bo' }]} />
      </div>
    </main>
  )
}
