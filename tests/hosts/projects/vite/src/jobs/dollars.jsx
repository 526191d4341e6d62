import { GuessGame } from 'react-guess-game'

const amount = { currency: 'USD', decimals: 2 }

export default function Dollars() {
  return <GuessGame max={5000} secret={1299} amount={amount} closeness={{ win: '5%', hot: 200 }} />
}
