import { addTurn, levels, standing, verdictFor, type Round } from 'react-guess-game/engine'

let round: Round = { rules: levels.easy, turns: [] }
for (const guess of [50, 25, 42]) {
  const added = addTurn(round, { guess, verdict: verdictFor(guess, 42) })
  if (added.ok) round = added.round
}
console.log(...round.turns.map((turn) => turn.verdict), standing(round).status)

// @ts-expect-error The types are real ones, and not `any`.
export const misuse = () => verdictFor('50', 42)
