'use client'

import { forwardRef, type ButtonHTMLAttributes } from 'react'
import { Button } from '../../controls/button'
import { isDoubleClick, isDoubleEnter } from '../../controls/double-press'
import { useControl } from '../../controls/focus'
import type { Game } from '@core/round/types'
import { internalsOf } from '../../hooks/internals'
import { rootProps } from '../root'

/** Props of `RestartButton`. */
export interface RestartButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** What `useGuessGame` returns, or a side of a duel. */
  game: Game
  /**
   * Shows the button during the round too.
   * @defaultValue false
   */
  always?: boolean | undefined
}

/**
 * "Play again", once the round has ended. Children replace the label, and an `onClick` that calls
 * `preventDefault()` replaces the restart.
 */
export const RestartButton = forwardRef<HTMLButtonElement, RestartButtonProps>(
  function RestartButton({ game, always, children, ...props }, ref) {
    const { words, focus } = internalsOf(game, 'RestartButton')
    const isShown = always || game.status !== 'playing'
    const [register] = useControl(focus, 'restart', isShown ? ref : null)
    if (!isShown) return null

    return (
      <Button
        {...rootProps('gg-restart', props)}
        ref={register}
        data-status={game.status}
        onKeyDown={(event) => {
          props.onKeyDown?.(event)
          // The Enter that ended the round, held or doubled, must not skip the result.
          if ((game.result || event.repeat) && isDoubleEnter(event)) event.preventDefault()
        }}
        onClick={(event) => {
          // Nor must a double click on "Guess", if this button appears under the pointer.
          if (isDoubleClick(event)) return
          props.onClick?.(event)
          if (event.defaultPrevented) return
          // Safari does not focus a clicked button, and focus is handed on only from inside.
          event.currentTarget.focus()
          game.restart()
        }}
      >
        {children ?? words.say.restartButton}
      </Button>
    )
  },
)
