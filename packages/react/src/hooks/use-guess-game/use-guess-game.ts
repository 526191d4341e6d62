'use client'

import { gameLabels, type GameLabels } from '@core/language/labels/game'
import { createRoundStore, roundKey } from '@core/round/round-store'
import type { Game, GuessGameOptions } from '@core/round/types'
import { useFocus } from '../../controls/focus'
import { focusTargetIn, useGame } from '../use-game'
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
  const focus = useFocus(focusTargetIn(state), state.event)
  return useGame(state, actions, words, focus, options.assist)!
}
