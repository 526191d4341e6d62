'use client'

import { useEffect, useMemo, useState, useSyncExternalStore } from 'react'
import { useWords } from '../language/words'
import { useFocus } from './focus'
import { createHolder } from './holder'
import { gameLabels } from './labels'
import { useDiscard, useKeyed, useLatest } from './lifetime'
import { messageText } from './message'
import { resultOf } from './round-state'
import { createRoundStore, type Actions } from './round-store'
import { saveRound } from './saved-round'
import { firstProgress, setupOf } from './setup'
import type { Game, GuessGameOptions } from './types'
import { useMessage } from './use-message'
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

  const { store, saved, unsaved, generation } = useKeyed(
    JSON.stringify([setup, storageKey]),
    (generation) => {
      const first = firstProgress(setup, generation ? [] : initialTurns)
      const store = createRoundStore(first, createHolder(latestOptions), latestOptions)
      const saved = typeof storageKey === 'string' ? saveRound(store, setup, storageKey) : null
      return { store, saved, unsaved: store.get(), generation }
    },
  )
  const source = saved ?? store
  const state = useSyncExternalStore(source.subscribe, source.get, () => unsaved)

  useDiscard(store.cancel)

  useEffect(() => {
    if (assist) store.markAssisted()
  }, [store, assist, state])

  const latest = useLatest({ store, saved })
  const [actions] = useState((): Actions => {
    // Storage may be ahead unheard: during hydration, or through another hook on this page.
    function current(): Actions {
      latest().saved?.follow()
      return latest().store
    }
    return {
      guess: (input) => current().guess(input),
      predict: (tries) => current().predict(tries),
      giveUp: () => current().giveUp(),
      restart: () => current().restart(),
    }
  })

  const result = useMemo(() => resultOf(state), [state])
  const roundKey = `${generation} ${state.restartsHere}`
  // The first turn removes the prediction's field, which may have focus.
  const focus = useFocus(result ? 'restart' : 'guess', `${roundKey} ${!state.round.turns.length}`)

  const words = useWords(gameLabels, options)
  const message = useMessage(state.messageId, messageText(state, words))
  return useMemo(() => {
    const wiring: Wiring = { words, focus, field: 'guess', roundKey, turnsHere: state.turnsHere }
    return { ...viewOf(state, result, words, assist), message, ...actions, [WIRING]: wiring }
  }, [state, result, words, assist, message, actions, focus, roundKey])
}
