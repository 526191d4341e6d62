'use client'

import { forBoth, rivalOf } from '@engine/duel'
import { forwardRef } from 'react'
import { GuessHistory } from '../guess-history/guess-history'
import { GuessInput } from '../guess-input/guess-input'
import { LiveMessage } from '../feedback/live-message'
import { RestartButton } from '../restart-button/restart-button'
import { withoutOptions, flag, rootProps, type RootProps } from '../root'
import { Button } from '../../controls/button'
import { isDoubleClick } from '../../controls/double-press'
import { useControl } from '../../controls/focus'
import { internalsOf } from '../../hooks/internals'
import type { Words } from '@core/language/words'
import { NumberLine } from '../number-line/number-line'
import type { DuelLabels } from '@core/language/labels/duel'
import { SecretInput } from './secret-input'
import { namesOf, sideAtField } from '@core/duel/duel-view'
import type { DuelOptions } from '@core/duel/types'
import { useGuessDuel } from '../../hooks/use-guess-duel/use-guess-duel'

/** Props of `GuessDuel`: the options of `useGuessDuel`, and attributes for the root element. */
export interface GuessDuelProps extends DuelOptions, RootProps {
  /** A sentence of the site's own, such as "That is a new record!", heard as part of the message. */
  note?: string | undefined
}

const OPTIONS: Record<keyof DuelOptions, true> = {
  min: true,
  max: true,
  players: true,
  equalTurns: true,
  amount: true,
  locale: true,
  labels: true,
  onEnd: true,
  onRestart: true,
}

/** A whole duel: hiding the numbers, both searches, one live region and the rematch. */
export const GuessDuel = forwardRef<HTMLDivElement, GuessDuelProps>(function GuessDuel(
  { note, ...props },
  ref,
) {
  const { players } = props
  const { sides, toHide, toMove, winner, message, hide } = useGuessDuel(props)
  const internals = internalsOf(sides[0], 'GuessDuel')
  const words = internals.words as Words<DuelLabels>
  const { say } = words
  const names = namesOf(players, words)
  const [registerGiveUp] = useControl<HTMLButtonElement>(internals.focus, 'give up')

  const atField = toHide ?? sideAtField(toMove, players)
  const game = sides[atField]
  const name = names[atField]
  const takesGuesses = toMove !== null && !players[atField].computer
  const lastTurn = toMove === null ? undefined : sides[rivalOf(toMove)].turns.at(-1)

  return (
    <div
      {...rootProps('gg-duel', withoutOptions(props, OPTIONS))}
      ref={ref}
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
              {side === toMove && <span className="gg-badge">{say.moveBadge}</span>}
              {side === winner && <span className="gg-badge">{say.winnerBadge}</span>}
            </p>
            <NumberLine game={sides[side]} />
          </div>
        ))}
      </div>

      {toHide !== null && (
        <SecretInput key={toHide} game={game} name={name} words={words} onHide={hide} />
      )}
      {/* One field serves both players, so a phone's keypad stays open and nothing moves. */}
      {takesGuesses && <GuessInput game={game} label={say.named({ name, text: say.guessField })} />}
      <LiveMessage
        message={message}
        note={note}
        data-verdict={lastTurn?.verdict}
        data-problem={game.problem?.code}
      />
      <RestartButton game={game}>{say.rematchButton}</RestartButton>

      <div className="gg-histories">
        {forBoth((side) => (
          <GuessHistory
            key={side}
            game={sides[side]}
            aria-label={say.named({ name: names[side], text: say.history })}
            data-player={players[side].name}
          />
        ))}
      </div>
      {takesGuesses && (
        <Button
          ref={registerGiveUp}
          className="gg-quiet"
          // A double click on "Rematch" can end on this button.
          onClick={(click) => {
            if (!isDoubleClick(click)) game.giveUp()
          }}
        >
          {say.giveUpButton}
        </Button>
      )}
    </div>
  )
})
