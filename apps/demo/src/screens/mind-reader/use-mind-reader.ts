import { useState } from 'react'
import type { Round, Rules, Turn, Verdict } from 'react-guess-game'
import { addTurn, checkRules, computerGuess, levels, standing } from 'react-guess-game/engine'
import { useStored } from '../../shell/use-stored'

/** An answer that left no number, and the earlier one that it contradicts, if not a bound. */
export interface Conflict {
  readonly verdict: Verdict
  readonly earlier: Turn | null
}

export interface MindReader {
  readonly round: Round
  /** The computer's question, or the number once it is found. */
  readonly guess: number
  readonly isFound: boolean
  readonly conflict: Conflict | null
  /** Changes with each press, also when the message repeats. */
  readonly presses: number
  readonly answer: (verdict: Verdict) => void
  readonly takeBack: () => void
  readonly start: (rules: Rules) => void
}

function revive({ rules, turns }: Round): Round | null {
  if (checkRules(rules) || rules.maxGuesses !== null) return null
  return turns.reduce<Round | null>(
    (round, turn) => {
      const added = round && addTurn(round, turn)
      return added?.ok ? added.round : null
    },
    { rules, turns: [] },
  )
}

/** A round in which the player gives the verdicts. It uses the engine alone, to take them back. */
export function useMindReader(): MindReader {
  const [round, setRound] = useStored<Round>(
    'mind-reader',
    { rules: levels.easy, turns: [] },
    revive,
  )
  const [conflict, setConflict] = useState<Conflict | null>(null)
  const [presses, setPresses] = useState(0)
  const { range, status } = standing(round)
  const guess = computerGuess(range, 'midpoint')

  function show(next: Round, refused: Conflict | null = null): void {
    setRound(next)
    setConflict(refused)
    setPresses(presses + 1)
  }

  return {
    round,
    guess,
    isFound: status === 'won',
    conflict,
    presses,
    answer(verdict) {
      const added = addTurn(round, { guess, verdict })
      if (added.ok) show(added.round)
      else if (added.code === 'conflict') show(round, { verdict, earlier: added.earlier })
    },
    takeBack: () => show({ ...round, turns: round.turns.slice(0, -1) }),
    start: (rules) => show({ rules, turns: [] }),
  }
}
