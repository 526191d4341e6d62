'use client'

import { giveUpLabels, type GiveUpLabels } from '@core/language/labels/give-up'
import { nameInSentence } from '@core/language/names'
import type { LanguageProps } from '@core/language/words'
import type { Game } from '@core/round/types'
import { forwardRef } from 'react'
import { ConfirmButton } from '../../controls/confirm-button'
import { useControl } from '../../controls/focus'
import { internalsOf } from '../../hooks/internals'
import { useWords } from '../../hooks/use-words'
import { flag, rootProps, type RootProps } from '../root'

/** Props of `GiveUpButton`. */
export interface GiveUpButtonProps extends RootProps, Pick<LanguageProps<GiveUpLabels>, 'labels'> {
  /** What `useGuessGame` returns, or a side of a duel. */
  game: Game
  /** The player who would give up, for the question to name. */
  name?: string | undefined
}

/** "Give up", while the round is on. It asks first, so one slip never costs a round. */
export const GiveUpButton = forwardRef<HTMLDivElement, GiveUpButtonProps>(function GiveUpButton(
  { game, name, labels, ...props },
  ref,
) {
  const { words, focus, event } = internalsOf(game, 'GiveUpButton')
  const { say } = useWords<GiveUpLabels>(giveUpLabels, { labels }, words)
  const isShown = game.status === 'playing'
  const [register] = useControl(focus, 'give up', isShown ? ref : null)
  if (!isShown) return null

  const question = name
    ? say.confirmConcede(nameInSentence(name, say.confirmConcede('')))
    : say.confirmGiveUp
  return (
    <ConfirmButton
      {...rootProps('gg-give-up', props)}
      ref={register}
      data-fresh={flag(!game.turns.length)}
      // Whatever the player does next means that they play on, so the question is withdrawn.
      subject={`${name} ${event.id}`}
      text={say.giveUpButton}
      question={question}
      confirm={say.confirmGiveUpButton}
      cancel={say.keepPlayingButton}
      onConfirm={game.giveUp}
    />
  )
})
