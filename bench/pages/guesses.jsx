import { useState } from 'react'
import { Feedback, GuessGame, GuessHistory, GuessInput } from '../../dist/index.js'
import { NumberLine, RestartButton, useGuessGame } from '../../dist/index.js'
import { painted, render, settle } from './screen.js'

const RULES = { max: 2_000, maxGuesses: null, secret: 2_000 }

function BareForm({ initialTurns }) {
  const [lines, setLines] = useState(() => initialTurns.map(({ guess }) => guess))
  function append(event) {
    event.preventDefault()
    setLines([...lines, event.target.guess.value])
    event.target.reset()
  }
  return (
    <form onSubmit={append}>
      <input name="guess" aria-label="Guess" />
      <ol>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
    </form>
  )
}

function FullGame(options) {
  const game = useGuessGame({ ...options, storageKey: 'bench' })
  return (
    <>
      <NumberLine game={game} />
      <GuessInput game={game} />
      <Feedback game={game} />
      <RestartButton game={game} />
      <GuessHistory game={game} />
    </>
  )
}

const KINDS = { 'bare form': BareForm, GuessGame, 'with line and storage': FullGame }

export function show({ kind, turns }) {
  const Kind = KINDS[kind]
  const initialTurns = Array.from({ length: turns }, (_, i) => ({ guess: i + 1, verdict: 'low' }))
  render(null)
  localStorage.clear()
  render(<Kind {...RULES} initialTurns={initialTurns} />)
  document.querySelector('input').focus()
}

let measurement

export function awaitEnter() {
  measurement = new Promise((resolve) => {
    const measure = async ({ timeStamp }) => {
      const time = (await painted()) - timeStamp
      resolve({ time, lines: document.querySelectorAll('li').length })
    }
    addEventListener('keydown', measure, { once: true, capture: true })
  })
  return settle()
}

export async function timeToPaint(expectedLines) {
  const { time, lines } = await measurement
  if (lines !== expectedLines) throw new Error('The frame that was timed did not hold the guess.')
  return time
}
