import { GuessGame } from 'react-guess-game'

const question = 'When did people first walk on the Moon?'
const puzzle = { question, min: 1900, max: 2000, secret: 1969, amount: { grouping: false } }

export default function Year() {
  return <GuessGame {...puzzle} restartable={false} />
}
