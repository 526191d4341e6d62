'use client'

import { spaced } from '@core/message'
import type { Game } from '@core/round/types'
import { forwardRef } from 'react'
import { NumberField, type InputProps } from '../../controls/number-field'
import { useField } from '../../controls/use-field'
import { internalsOf } from '../../hooks/internals'
import { flag, rootProps, withDefaults, type RootProps } from '../root'

/** Props of `GuessInput`. */
export interface GuessInputProps extends RootProps {
  /** What `useGuessGame` returns, or a side of a duel. */
  game: Game
  /** The name of the field, in place of "Your guess". It can say whose guess it is. */
  label?: string | undefined
  /** Attributes for the text field, such as `placeholder` or `ref`. */
  inputProps?: InputProps | undefined
}

/** The field for the next guess, described by the prompt and the hint, and its button. */
export const GuessInput = forwardRef<HTMLDivElement, GuessInputProps>(function GuessInput(
  { game, label, inputProps = {}, ...props },
  ref,
) {
  const internals = internalsOf(game, 'GuessInput')
  const { say } = internals.words
  const { status, pending, hint } = game
  const refusal = game.problem?.field === 'guess' ? game.problem : null
  const controls = useField(
    {
      ...internals,
      signed: game.rules.min < 0,
      refusal,
      isWaiting: !game.canGuess,
      onSubmit: game.guess,
    },
    // `disabled` would drop focus. Even `readOnly` closes a keypad, so it waits for the end.
    withDefaults({ readOnly: status !== 'playing' }, inputProps),
  )

  return (
    <div
      {...rootProps('gg-input', props)}
      ref={ref}
      data-status={status}
      data-problem={refusal?.code}
      data-pending={flag(pending)}
    >
      <NumberField
        {...controls}
        label={label ?? say.guessField}
        note={pending ? say.pending : spaced(game.prompt, hint !== null && say.hint(hint))}
        button={say.guessButton}
      />
    </div>
  )
})
