import { forBoth, rivalOf, type Side } from '@engine/duel'
import type { Action, RoomView } from '@engine/protocol'
import { loadedDuel, type DuelState } from '../duel/duel-state'
import { newEvent } from '../event'
import type { RoundState } from '../round/round-state'
import { isSameJson } from '../saved-game'
import { progressOf, takeOver } from './remote-round'

export const sideOf = ({ players, me }: RoomView): Side => (players[0]?.id === me ? 0 : 1)

/** What a message could tell of. A rival who is away, or wants a rematch, changes none of it. */
const playOf = ({ round, duel }: RoomView): unknown => [
  round,
  duel?.plays,
  duel?.hasHidden,
  duel?.conceded,
]

/** The server's duel as a duel at one device, in which this player never learns the rival's number. */
export function takeOverDuel(
  before: { view: RoomView | null; duel: DuelState | null },
  view: RoomView,
  action: Action,
): DuelState | null {
  if (!view.duel) return null
  const { plays, hasHidden, equalTurns, conceded } = view.duel
  const me = sideOf(view)
  const sides = forBoth((side) => {
    const next = progressOf(view.round, view.puzzle, plays[side])
    return takeOver(
      before.duel?.sides[side] ?? null,
      next,
      side === me ? action : { type: 'watch' },
    )
  })
  // Both may hide at once, so this player is asked first, and then waits for the rival.
  const mustHide = (side: Side): boolean => !hasHidden[side] && (side === me || hasHidden[me])
  const secrets = forBoth((side) => (mustHide(side) ? ('ask' as const) : undefined))
  const setup = {
    rules: sides[0].round.rules,
    equalTurns,
    secrets,
    skills: forBoth(() => undefined),
  }

  if (before.duel && isSameJson(playOf(before.view!), playOf(view)))
    return { ...before.duel, sides }
  const duel = loadedDuel({ setup, sides, conceded })
  if (duel.actor !== null) return duel
  const hider = [me, rivalOf(me)].find(
    (side) => hasHidden[side] && !before.view?.duel?.hasHidden[side],
  )
  return {
    ...duel,
    actor: hider ?? null,
    event: newEvent(hider === undefined ? 'restart' : 'hidden'),
  }
}

/** The duel after something that only this page knows of, such as a refusal or a pending guess. */
export function withOwnSide(duel: DuelState, me: Side, own: RoundState): DuelState {
  const sides = forBoth((side) => (side === me ? own : duel.sides[side]))
  const isNews = own.event !== duel.sides[me].event
  return isNews ? { ...duel, sides, actor: me, event: { ...own.event } } : { ...duel, sides }
}
