'use client'

import { mindReaderLabels, type OwnMindReaderLabels } from '@core/language/labels/mind-reader'
import { createMindReaderStore, mindReaderKey } from '@core/mind-reader/mind-reader-store'
import { mindReaderView, withAnswerWords } from '@core/mind-reader/mind-reader-view'
import type { MindReaderOptions, MindReading } from '@core/mind-reader/types'
import { useMemo } from 'react'
import { INTERNALS } from '../internals'
import { useGameStore } from '../use-game-store'
import { useWords } from '../use-words'

/**
 * The player thinks of a number, and the computer finds it. `NumberLine` and `GuessHistory` take
 * what it returns. A new `min`, `max`, `storageKey` or count of decimals starts a new round.
 */
export function useMindReader(options: MindReaderOptions = {}): MindReading {
  const [state, actions] = useGameStore(mindReaderKey(options), options, createMindReaderStore)
  const words = useWords<OwnMindReaderLabels>(mindReaderLabels, options)
  return useMemo(
    () => ({
      ...mindReaderView(state, words),
      ...actions,
      [INTERNALS]: { words: withAnswerWords(words) },
    }),
    [state, words, actions],
  )
}
