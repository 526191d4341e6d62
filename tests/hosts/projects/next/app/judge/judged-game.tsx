'use client'

import { useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { GuessGame, type Judge } from 'react-guess-game'
import type { Move, View } from './referee'

async function send(move: Move, signal: AbortSignal): Promise<{ isPlayed: boolean; view: View }> {
  const reply = await fetch('/judge/guess', { method: 'POST', body: JSON.stringify(move), signal })
  if (!reply.ok) throw new Error(`The server answered ${reply.status}.`)
  return reply.json()
}

export function JudgedGame({ firstView }: { firstView: View }): ReactElement {
  const [start, setStart] = useState({ view: firstView, key: 0 })
  const [notice, setNotice] = useState('')
  const root = useRef<HTMLDivElement>(null)
  const { number, round, secret } = start.view

  // The server may be ahead, after a lost reply or a guess in another tab. Its round counts.
  function catchUp(view: View): void {
    flushSync(() => setStart({ view, key: start.key + 1 }))
    setNotice('The round had moved on, so that guess was not counted. Here is where it stands.')
    root.current!.querySelector('input')!.focus()
  }

  const judge: Judge = async (guess, { round: { turns }, restarts, signal }) => {
    setNotice('')
    const move = { number: number + restarts, turn: turns.length, guess }
    const { isPlayed, view } = await send(move, signal)
    if (isPlayed) return { verdict: view.round.turns.at(-1)!.verdict, secret: view.secret }
    catchUp(view)
    throw new Error('The server is at another turn.')
  }

  return (
    <>
      <GuessGame
        key={start.key}
        ref={root}
        {...round.rules}
        initialTurns={round.turns}
        judge={judge}
        // A round that was lost before the page loaded has had no answer to reveal its secret.
        labels={{ lost: (revealed) => `Game over. The number was ${revealed ?? secret}.` }}
      />
      <p aria-live="polite">{notice}</p>
    </>
  )
}
