'use client'

import { predictionLabels, type PredictionLabels } from '@core/language/labels/prediction'
import type { LanguageProps } from '@core/language/words'
import type { Game } from '@core/round/types'
import { guessCounts } from '@engine/rules'
import { forwardRef } from 'react'
import { NumberField } from '../../controls/number-field'
import { useField } from '../../controls/use-field'
import { internalsOf } from '../../hooks/internals'
import { useWords } from '../../hooks/use-words'
import { rootProps, type RootProps } from '../root'

/** Props of `PredictionInput`. */
export interface PredictionInputProps extends RootProps, LanguageProps<PredictionLabels> {
  /** What `useGuessGame` returns, or a side of a duel. */
  game: Game
}

/** Before the first guess, a field for how many guesses it will take. `Feedback` gives the reply. */
export const PredictionInput = forwardRef<HTMLDivElement, PredictionInputProps>(
  function PredictionInput({ game, labels, locale, amount, ...props }, ref) {
    const internals = internalsOf(game, 'PredictionInput')
    const { say } = useWords(predictionLabels, { labels, locale, amount }, internals.words)
    const refusal = game.problem?.field === 'prediction' ? game.problem : null
    const controls = useField({
      ...internals,
      role: 'prediction',
      refusal,
      isWaiting: game.pending,
      onSubmit: game.predict,
    })

    if (game.status !== 'playing' || game.turns.length) return null
    return (
      <div {...rootProps('gg-prediction', props)} ref={ref} data-problem={refusal?.code}>
        <NumberField
          {...controls}
          label={say.predictionField}
          note={say.predictionNote(guessCounts(game.rules.maxGuesses))}
          button={say.predictButton}
        />
      </div>
    )
  },
)
