'use client'

import { forwardRef } from 'react'
import type { GuessGameOptions } from '../game/types'
import { useGuessGame } from '../game/use-guess-game'
import { Feedback } from './feedback'
import { GuessHistory } from './guess-history'
import { GuessInput } from './guess-input'
import { RestartButton } from './restart-button'
import { attributesOf, joinTokens, type RootProps } from './root'

/** Props of `GuessGame`: the options of `useGuessGame`, and attributes for the root element. */
export interface GuessGameProps extends GuessGameOptions, RootProps {}

const OPTIONS: Record<keyof GuessGameOptions, true> = {
  min: true,
  max: true,
  maxGuesses: true,
  seed: true,
  secret: true,
  judge: true,
  initialTurns: true,
  assist: true,
  locale: true,
  labels: true,
  storageKey: true,
  onGuess: true,
  onEnd: true,
  onRestart: true,
}

/** A finished game in one line: the field, the feedback, "Play again" and the history. */
export const GuessGame = forwardRef<HTMLDivElement, GuessGameProps>(function GuessGame(props, ref) {
  const game = useGuessGame(props)
  return (
    <div
      {...attributesOf(props, OPTIONS)}
      ref={ref}
      className={joinTokens('gg-game', props.className)}
      data-status={game.status}
    >
      <GuessInput game={game} />
      <Feedback game={game} />
      <RestartButton game={game} />
      <GuessHistory game={game} />
    </div>
  )
})
