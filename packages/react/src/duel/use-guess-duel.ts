'use client'

import { forBoth, type Side } from '@engine/duel'
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react'
import { useFocus } from '../game/focus'
import { useKeyed, useLatest } from '../game/lifetime'
import type { Actions } from '../game/round-store'
import { useMessage } from '../game/use-message'
import { WIRING, type Wiring } from '../game/wiring'
import { useWords } from '../language/words'
import { duelResultOf, duelStanding } from './duel-state'
import { createDuelStore } from './duel-store'
import { duelLabels } from './labels'
import { duelText, sideMessage } from './message'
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

  const playing = toHide === null ? fieldOf(sideAtField(toMove, players)) : 'secret'
  const focus = useFocus(winner === null ? playing : 'restart', `${toHide} ${duelKey}`)

  const words = useWords(duelLabels, options)
  const result = useMemo(() => duelResultOf(state), [state])
  const names = forBoth((side) => players[side].name)
  const message = useMessage(state.messageId, duelText(state, names, words))
  const sideMessages = [
    useMessage(...sideMessage(state, 0, names, words)),
    useMessage(...sideMessage(state, 1, names, words)),
  ] as const

  const sides = forBoth((side) => {
    const { turnsHere } = state.hunts[side]
    const roundKey = `${duelKey} ${side}`
    const wiring: Wiring = { words, focus, field: fieldOf(side), roundKey, turnsHere }
    const view = sideView(state, side, result?.sides[side] ?? null, words, players[side].assist)
    return { ...view, message: sideMessages[side], ...actions.sides[side], [WIRING]: wiring }
  })
  return { ...actions, sides, toHide, toMove, winner, message }
}
