'use client'

import { forBoth, rivalOf } from '@engine/duel'
import { forwardRef } from 'react'
import { GuessHistory } from '../components/guess-history'
import { GuessInput } from '../components/guess-input'
import { LiveMessage } from '../components/live-message'
import { RestartButton } from '../components/restart-button'
import { attributesOf, flag, joinTokens, type RootProps } from '../components/root'
import { useControl } from '../game/focus'
import { wiringOf } from '../game/wiring'
import type { Words } from '../language/words'
import { NumberLine } from '../line/number-line'
import type { DuelLabels } from './labels'
import { SecretInput } from './secret-input'
import { sideAtField } from './side-view'
import type { DuelOptions } from './types'
import { useGuessDuel } from './use-guess-duel'

/** Props of `GuessDuel`: the options of `useGuessDuel`, and attributes for the root element. */
export interface GuessDuelProps extends DuelOptions, RootProps {}

const OPTIONS: Record<keyof DuelOptions, true> = {
  min: true,
  max: true,
  players: true,
  equalTurns: true,
  locale: true,
  labels: true,
  onEnd: true,
  onRestart: true,
}

/** A whole duel: hiding the numbers, both hunts, one live region and the rematch. */
export const GuessDuel = forwardRef<HTMLDivElement, GuessDuelProps>(function GuessDuel(props, ref) {
  const { players } = props
  const { sides, toHide, toMove, winner, message, hide } = useGuessDuel(props)
  const wiring = wiringOf(sides[0], 'GuessDuel')
  const words = wiring.words as Words<DuelLabels>
  const { labels, format } = words
  const [registerGiveUp] = useControl<HTMLButtonElement>(wiring.focus, 'give up')

  const atField = toHide ?? sideAtField(toMove, players)
  const game = sides[atField]
  const { name, computer } = players[atField]
  const takesGuesses = toMove !== null && !computer
  const lastTurn = toMove === null ? undefined : sides[rivalOf(toMove)].turns.at(-1)

  return (
    <div
      {...attributesOf(props, OPTIONS)}
      ref={ref}
      className={joinTokens('gg-duel', props.className)}
      data-winner={winner ?? undefined}
    >
      <div className="gg-hunts">
        {forBoth((side) => (
          <div
            key={side}
            role="group"
            aria-label={players[side].name}
            className="gg-hunt"
            data-to-move={flag(side === toMove)}
            data-status={sides[side].status}
          >
            <p className="gg-player">
              <bdi translate="no">{players[side].name}</bdi>{' '}
              {side === toMove && <span className="gg-badge">{labels.moveBadge}</span>}
              {side === winner && <span className="gg-badge">{labels.winnerBadge}</span>}
            </p>
            <NumberLine game={sides[side]} />
          </div>
        ))}
      </div>

      {toHide !== null && (
        <SecretInput key={toHide} game={game} name={name} words={words} onHide={hide} />
      )}
      {/* One field serves both players, so a phone's keypad stays open and nothing moves. */}
      {takesGuesses && (
        <GuessInput game={game} label={labels.named({ name, text: labels.guessField }, format)} />
      )}
      <LiveMessage
        message={message}
        names={players.map((player) => player.name)}
        data-verdict={lastTurn?.verdict}
        data-problem={game.problem?.code}
      />
      <RestartButton game={game}>{labels.rematchButton}</RestartButton>

      <div className="gg-histories">
        {forBoth((side) => (
          <GuessHistory
            key={side}
            game={sides[side]}
            aria-label={labels.named({ name: players[side].name, text: labels.history }, format)}
            data-player={players[side].name}
          />
        ))}
      </div>
      {takesGuesses && (
        <button
          type="button"
          ref={registerGiveUp}
          className="gg-button gg-quiet"
          // A double click on "Rematch" can end on this button.
          onClick={({ detail: clicks }) => clicks < 2 && game.giveUp()}
        >
          {labels.giveUpButton}
        </button>
      )}
    </div>
  )
})
