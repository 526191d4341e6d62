'use client'

import { useEffect, useMemo, useState, useSyncExternalStore } from 'react'
import { useWords } from '../language/words'
import { createFocus } from './focus'
import { createHolder } from './holder'
import { gameLabels } from './labels'
import { useDiscard, useKeyed, useLatest } from './lifetime'
import { resultOf } from './round-state'
import { createRoundStore, type Actions } from './round-store'
import { saveRound } from './saved-round'
import { firstProgress, setupOf } from './setup'
import type { Game, GuessGameOptions } from './types'
import { viewOf } from './view'
import { WIRING, type Wiring } from './wiring'

/**
 * A guess-the-number game: by default 1 to 100 in 10 guesses. A new `min`, `max`, `maxGuesses`,
 * `seed`, `secret` or `storageKey` starts a new round, and so does adding or removing `judge`.
 */
export function useGuessGame(options: GuessGameOptions = {}): Game {
  const { assist, storageKey, initialTurns } = options
  const setup = setupOf(options)
  const latestOptions = useLatest(options)

  const { store, source, unsaved, generation } = useKeyed(
    JSON.stringify([setup, storageKey]),
    (generation) => {
      const first = firstProgress(setup, generation ? [] : initialTurns)
      const store = createRoundStore(first, createHolder(latestOptions), latestOptions)
      const source = storageKey === undefined ? store : saveRound(store, setup, storageKey)
      return { store, source, unsaved: store.get(), generation }
    },
  )
  const state = useSyncExternalStore(source.subscribe, source.get, () => unsaved)

  useDiscard(store.cancel)

  useEffect(() => {
    if (assist) store.markAssisted()
  }, [store, assist, state])

  const latestStore = useLatest(store)
  const [actions] = useState<Actions>(() => ({
    guess: (input) => latestStore().guess(input),
    predict: (tries) => latestStore().predict(tries),
    giveUp: () => latestStore().giveUp(),
    restart: () => latestStore().restart(),
  }))

  const result = useMemo(() => resultOf(state), [state])
  const roundKey = `${generation} ${state.restartsHere}`
  const target = result ? 'restart' : 'guess'
  const [focus] = useState(createFocus)
  useEffect(() => focus.handTo(target), [focus, target, roundKey])

  const words = useWords(gameLabels, options)
  return useMemo(() => {
    const wiring: Wiring = { words, focus, field: 'guess', roundKey, turnsHere: state.turnsHere }
    return { ...viewOf(state, result, words, assist), ...actions, [WIRING]: wiring }
  }, [state, result, words, assist, actions, focus, roundKey])
}
