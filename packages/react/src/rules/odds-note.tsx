import { winChance, worstCase } from '@engine/odds'
import { countOf } from '@engine/range'
import type { ReactElement } from 'react'
import type { Words } from '../language/words'
import type { RulesLabels } from './labels'
import type { ByField, Reading } from './read-rules'

// Rounding down keeps a near miss from reading as 100%.
const PERCENT = { style: 'percent', maximumSignificantDigits: 3, roundingMode: 'floor' } as const

interface OddsNoteProps {
  id: string
  readings: ByField<Reading>
  words: Words<RulesLabels>
}

/** How many guesses always suffice, and the best chance with fewer. */
export function OddsNote({ id, readings, words: { labels, format } }: OddsNoteProps): ReactElement {
  const { min, max, maxGuesses } = readings
  const count =
    typeof min.value === 'number' && typeof max.value === 'number'
      ? countOf({ min: min.value, max: max.value })
      : 0
  const guesses = typeof maxGuesses.value === 'number' ? maxGuesses.value : Infinity
  const enough = worstCase(count)

  return (
    <p className="gg-odds" dir="auto">
      <span id={id}>{count ? labels.alwaysEnough(enough, format) : ''}</span>{' '}
      <span aria-live="polite">
        {guesses < enough &&
          labels.bestChance(
            { guesses, percent: format(winChance(count, guesses), PERCENT) },
            format,
          )}
      </span>
    </p>
  )
}
