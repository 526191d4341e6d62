import { Feedback, NumberGrid, RestartButton, useGuessGame } from 'react-guess-game'

export default function Lesson() {
  const game = useGuessGame({ max: 20, secret: 13 })
  const parts = [NumberGrid, Feedback, RestartButton].map((Part, i) => <Part key={i} game={game} />)
  return <div className="gg-game">{parts}</div>
}
