import { computerGuess } from '@engine/computer'
import type { Side } from '@engine/duel'
import { standing, type Round } from '@engine/round'
import type { Store } from '../store'
import { duelStanding, type DuelState } from './duel-state'

const PAUSE_MS = 900

/** Plays each of the computer's moves after a pause, until the function returned is called. */
export function runComputer(
  store: Store<DuelState>,
  catchUp: () => void,
  play: (side: Side, guess: number) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let plannedFor: Round | null = null

  function plan(): void {
    const state = store.get()
    const side = duelStanding(state).toMove
    const skill = side === null ? undefined : state.setup.skills[side]
    const round = skill ? state.sides[side!].round : null
    if (round === plannedFor) return
    plannedFor = round
    clearTimeout(timer)
    if (!round) return
    timer = setTimeout(() => {
      // Another tab may have made this move.
      catchUp()
      if (round === plannedFor) play(side!, computerGuess(standing(round).range, skill!))
    }, PAUSE_MS)
  }

  const unsubscribe = store.subscribe(plan)
  plan()
  return () => {
    unsubscribe()
    clearTimeout(timer)
  }
}
