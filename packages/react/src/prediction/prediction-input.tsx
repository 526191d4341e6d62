'use client'

import { guessCounts } from '@engine/rules'
import { forwardRef, useEffect, useRef } from 'react'
import { Entry } from '../components/entry'
import { joinTokens, type RootProps } from '../components/root'
import type { Game } from '../game/types'
import { wiringOf } from '../game/wiring'
import { useWords, type LanguageProps } from '../language/words'
import { predictionLabels, type PredictionLabels } from './labels'

/** Props of `PredictionInput`. */
export interface PredictionInputProps extends RootProps, LanguageProps<PredictionLabels> {
  /** What `useGuessGame` returns, or a side of a duel. */
  game: Game
}

/** Before the first guess, a field for how many guesses it will take. `Feedback` gives the reply. */
export const PredictionInput = forwardRef<HTMLDivElement, PredictionInputProps>(
  function PredictionInput({ game, labels: ownLabels, locale, className, ...props }, ref) {
    const { words, focus, field, roundKey } = wiringOf(game, 'PredictionInput')
    const { labels, format } = useWords(predictionLabels, { labels: ownLabels, locale }, words)
    const refusal = game.problem?.field === 'prediction' ? game.problem : null

    const submitted = useRef(false)
    useEffect(() => {
      if (submitted.current && !refusal) focus.handTo(field)
      submitted.current = false
    })

    if (game.status !== 'playing' || game.turns.length) return null
    return (
      <div
        {...props}
        ref={ref}
        className={joinTokens('gg-prediction', className)}
        data-problem={refusal?.code}
      >
        <Entry
          label={labels.predictionField}
          description={labels.predictionNote(guessCounts(game.rules.maxGuesses), format)}
          button={labels.predictButton}
          signed={false}
          focus={focus}
          focusRole="prediction"
          clearKey={roundKey}
          refusal={refusal}
          waiting={game.pending}
          onSubmit={(text) => {
            submitted.current = true
            game.predict(text)
          }}
        />
      </div>
    )
  },
)
