import { GuessQuiz } from 'react-guess-game/quiz'

const questions = [
  { question: 'How many keys has a piano?', secret: 88 },
  { question: 'How many bones has an adult?', secret: 206, explanation: 'A baby has more.' },
  { question: 'How tall is Everest?', secret: 8849, amount: { unit: 'meter' } },
  { question: 'How long is a marathon?', secret: 422, amount: { unit: 'kilometer', decimals: 1 } },
  { question: 'How many squares has a chessboard?', secret: 64, min: 0, max: 100 },
]

export default function Quiz() {
  return <GuessQuiz storageKey="week-52" questions={questions} />
}
