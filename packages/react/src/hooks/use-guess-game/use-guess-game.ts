'use client'

import { gameLabels, type GameLabels } from '@core/language/labels/game'
import { resultOf } from '@core/round/round-state'
import { createRoundStore, roundKey } from '@core/round/round-store'
import { roundView } from '@core/round/round-view'
import type { Game, GuessGameOptions } from '@core/round/types'
import { useMemo } from 'react'
import { useFocus } from '../../controls/focus'
import { INTERNALS, type Internals } from '../internals'
import { useGameStore } from '../use-game-store'
import { useWords } from '../use-words'

/**
 * A guess-the-number game: by default 1 to 100 in 10 guesses. A new `min`, `max`, `maxGuesses`,
 * `closeness`, `seed`, `secret`, `storageKey` or count of decimals starts a new round, and so does
 * adding or removing `judge`.
 */
export function useGuessGame(options: GuessGameOptions = {}): Game {
  const [state, actions] = useGameStore(roundKey(options), options, createRoundStore)
  const words = useWords<GameLabels>(gameLabels, options)
  const result = useMemo(() => resultOf(state), [state])
  const focus = useFocus(result ? 'restart' : 'guess', state.event)
  const { assist } = options

  return useMemo(() => {
    const internals: Internals = { words, event: state.event, focus, role: 'guess' }
    return { ...roundView(state, result, words, assist), ...actions, [INTERNALS]: internals }
  }, [state, result, words, assist, actions, focus])
}
