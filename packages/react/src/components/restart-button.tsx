'use client'

import { forwardRef, type ButtonHTMLAttributes } from 'react'
import { useControl } from '../game/focus'
import type { Game } from '../game/types'
import { wiringOf } from '../game/wiring'
import { joinTokens } from './root'

/** Props of `RestartButton`. */
export interface RestartButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** What `useGuessGame` returns, or a side of a duel. */
  game: Game
  /**
   * Shows the button during the round too.
   * @defaultValue false
   */
  always?: boolean
}

/**
 * "Play again", once the round has ended. Children replace the label, and an `onClick` that calls
 * `preventDefault()` replaces the restart.
 */
export const RestartButton = forwardRef<HTMLButtonElement, RestartButtonProps>(
  function RestartButton({ game, always, className, children, ...props }, ref) {
    const { words, focus } = wiringOf(game, 'RestartButton')
    const isShown = always || game.status !== 'playing'
    const [register] = useControl(focus, 'restart', isShown ? ref : null)
    if (!isShown) return null

    return (
      <button
        type="button"
        {...props}
        ref={register}
        className={joinTokens('gg-button gg-restart', className)}
        data-status={game.status}
        onKeyDown={(event) => {
          props.onKeyDown?.(event)
          // The Enter that ended the round, held or doubled, must not skip the result.
          const isEcho = event.repeat || (game.result && focus.justMoved())
          if (event.key === 'Enter' && isEcho) event.preventDefault()
        }}
        onClick={(event) => {
          // Nor must a double click on "Guess", if this button appears under the pointer.
          if (event.detail > 1) return
          props.onClick?.(event)
          if (event.defaultPrevented) return
          // Safari does not focus a clicked button, and focus is handed on only from inside.
          event.currentTarget.focus()
          game.restart()
        }}
      >
        {children ?? words.labels.restartButton}
      </button>
    )
  },
)
