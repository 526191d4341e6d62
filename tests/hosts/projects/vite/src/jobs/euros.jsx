import { GuessGame } from 'react-guess-game'

const amount = { currency: 'EUR', decimals: 2 }

export default function Euros() {
  return <GuessGame locale="de" min={100} max={200_000} secret={129_900} amount={amount} assist />
}
