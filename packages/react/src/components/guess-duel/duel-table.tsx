import { namesOf } from '@core/duel/duel-view'
import type { Duel } from '@core/duel/types'
import type { DuelLabels } from '@core/language/labels/duel'
import type { Words } from '@core/language/words'
import { forBoth, rivalOf, type Pair, type Side } from '@engine/duel'
import type { ReactElement } from 'react'
import { internalsOf } from '../../hooks/internals'
import { LiveMessage } from '../feedback/live-message'
import { GiveUpButton } from '../give-up-button/give-up-button'
import { GuessHistory } from '../guess-history/guess-history'
import { GuessInput } from '../guess-input/guess-input'
import { RestartButton } from '../restart-button/restart-button'
import { DuelSide } from './duel-side'
import { SecretInput } from './secret-input'

interface DuelTableProps {
  duel: Duel
  players: Pair<{ readonly name: string }>
  /** The side whose player is at this device's keyboard, if any. */
  atField: Side | null
  note?: string | undefined
}

/** The parts of a duel, at one device or between two. */
export function DuelTable({ duel, players, atField, note }: DuelTableProps): ReactElement {
  const { sides, toHide, toMove, winner } = duel
  const words = internalsOf(sides[0], 'GuessDuel').words as Words<DuelLabels>
  const { say } = words
  const names = namesOf(players, words)
  const game = sides[atField ?? 0]
  const name = names[atField ?? 0]
  const takesGuesses = toMove !== null && atField !== null
  const lastTurn = toMove === null ? undefined : sides[rivalOf(toMove)].turns.at(-1)

  return (
    <>
      <div className="gg-hunts">
        {forBoth((side) => (
          <DuelSide
            key={side}
            game={sides[side]}
            name={players[side].name}
            isToMove={side === toMove}
            isWinner={side === winner}
            hidden={duel.hidden[rivalOf(side)]}
            words={words}
          />
        ))}
      </div>

      {toHide !== null && toHide === atField && (
        <SecretInput key={toHide} game={game} name={name} words={words} onHide={duel.hide} />
      )}
      {/* One field serves both players, so a phone's keypad stays open and nothing moves. */}
      {takesGuesses && <GuessInput game={game} label={say.named({ name, text: say.guessField })} />}
      <LiveMessage
        message={duel.message}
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
      {takesGuesses && <GiveUpButton game={game} name={players[atField].name} />}
    </>
  )
}
