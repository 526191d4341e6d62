'use client'

import { forBoth, type Side } from '@engine/duel'
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react'
import { createFocus } from '../game/focus'
import { useKeyed, useLatest } from '../game/lifetime'
import type { Actions } from '../game/round-store'
import { WIRING, type Wiring } from '../game/wiring'
import { useWords } from '../language/words'
import { duelResultOf, duelStanding } from './duel-state'
import { createDuelStore } from './duel-store'
import { duelLabels } from './labels'
import { duelText } from './message'
import { duelSetupOf } from './setup'
import { sideAtField, sideView } from './side-view'
import type { Duel, DuelOptions } from './types'

const COMPUTER_PAUSE_MS = 900

const fieldOf = (side: Side): string => `guess ${side}`

/**
 * Two players, each hunting for the other's number. A new `min`, `max` or `equalTurns`, or a
 * player's new `secret` or `computer`, starts a new duel.
 */
export function useGuessDuel(options: DuelOptions): Duel {
  const setup = duelSetupOf(options)
  const { players } = options
  const latestOptions = useLatest(options)
  const { store, generation } = useKeyed(JSON.stringify(setup), (generation) => ({
    store: createDuelStore(setup, latestOptions),
    generation,
  }))
  const state = useSyncExternalStore(store.subscribe, store.get, store.get)
  const { toHide, toMove, winner } = duelStanding(state)
  const duelKey = `${generation} ${state.hunts[0].restarts}`

  const latestStore = useLatest(store)
  const [actions] = useState(() => {
    const restart = (): void => latestStore().restart()
    return {
      restart,
      hide: (input: string | number) => latestStore().hide(input),
      sides: forBoth((side): Actions => ({
        guess: (input) => latestStore().guess(side, input),
        predict: (tries) => latestStore().predict(side, tries),
        giveUp: () => latestStore().giveUp(side),
        restart,
      })),
    }
  })

  const isComputersMove = toMove !== null && !!players[toMove].computer
  useEffect(() => {
    if (!isComputersMove) return
    const timer = setTimeout(store.moveComputer, COMPUTER_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [store, isComputersMove, toMove, duelKey])

  useEffect(() => {
    forBoth((side) => players[side].assist && store.markAssisted(side))
  })

  const [focus] = useState(createFocus)
  const playing = toHide === null ? fieldOf(sideAtField(toMove, players)) : 'secret'
  const target = winner === null ? playing : 'restart'
  useEffect(() => focus.handTo(target), [focus, target, toHide, duelKey])

  const words = useWords(duelLabels, options)
  const result = useMemo(() => duelResultOf(state), [state])
  const names = forBoth((side) => players[side].name)
  const text = duelText(state, names, words)
  const message = text ? { id: state.messageId, text } : null

  const sides = forBoth((side) => {
    const { turnsHere } = state.hunts[side]
    const roundKey = `${duelKey} ${side}`
    const wiring: Wiring = { words, focus, field: fieldOf(side), roundKey, turnsHere }
    const view = sideView(state, side, result?.sides[side] ?? null, words, players[side].assist)
    // After a concession, a side's own turns no longer tell who won.
    const byConcession = state.conceded !== null && { message }
    return { ...view, ...byConcession, ...actions.sides[side], [WIRING]: wiring }
  })
  return { ...actions, sides, toHide, toMove, winner, message }
}
