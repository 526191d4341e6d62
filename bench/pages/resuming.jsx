import { Feedback, GuessInput, useGuessGame } from '../../dist/index.js'
import { render, settle } from './screen.js'

const RULES = { min: 1, max: 1_000_000, maxGuesses: null }

// No history, whose rows would hide the cost of reading and checking the save.
function Resumed() {
  const game = useGuessGame({ ...RULES, storageKey: 'bench' })
  return (
    <>
      <GuessInput game={game} />
      <Feedback game={game} />
    </>
  )
}

function save(count) {
  const round = {
    version: 1,
    setup: { ...RULES, judged: false },
    id: 'bench',
    restarts: 0,
    turns: Array.from({ length: count }, (_, index) => ({ guess: index + 1, verdict: 'low' })),
    secret: RULES.max,
    prediction: null,
    assisted: false,
  }
  localStorage.setItem('gg-round:bench', JSON.stringify(round))
}

export async function resume(count) {
  render(null)
  save(count)
  await settle()
  const start = performance.now()
  render(<Resumed />)
  const time = performance.now() - start
  const said = document.querySelector('[role=status]').textContent
  if (!said.includes(`${count.toLocaleString('en')} is too low`)) throw new Error('Not resumed.')
  return time
}
