'use client'

import { forwardRef } from 'react'
import { sentences } from '../game/message'
import type { Game } from '../game/types'
import { wiringOf } from '../game/wiring'
import { Entry, type InputProps } from './entry'
import { flag, joinTokens, type RootProps } from './root'

/** Props of `GuessInput`. */
export interface GuessInputProps extends RootProps {
  /** What `useGuessGame` returns, or a side of a duel. */
  game: Game
  /** The name of the field, in place of "Your guess". It can say whose guess it is. */
  label?: string
  /** Attributes for the text field, such as `placeholder` or `ref`. */
  inputProps?: InputProps
}

/** The field for the next guess, described by the prompt and the hint, and its button. */
export const GuessInput = forwardRef<HTMLDivElement, GuessInputProps>(function GuessInput(
  { game, label, inputProps, className, ...props },
  ref,
) {
  const { words, focus, field, roundKey, turnsHere } = wiringOf(game, 'GuessInput')
  const { labels, format } = words
  const { status, pending, hint } = game
  const refusal = game.problem?.field === 'guess' ? game.problem : null

  return (
    <div
      {...props}
      ref={ref}
      className={joinTokens('gg-input', className)}
      data-status={status}
      data-problem={refusal?.code}
      data-pending={flag(pending)}
    >
      <Entry
        label={label ?? labels.guessField}
        description={
          pending
            ? labels.pending
            : sentences(game.prompt, hint !== null && labels.hint(hint, format))
        }
        button={labels.guessButton}
        signed={game.rules.min < 0}
        focus={focus}
        focusRole={field}
        clearKey={`${roundKey} ${turnsHere}`}
        refusal={refusal}
        waiting={!game.canGuess}
        // `disabled` would drop focus. Even `readOnly` closes a keypad, so it waits for the end.
        inputProps={{ readOnly: status !== 'playing', ...inputProps }}
        onSubmit={game.guess}
      />
    </div>
  )
})
