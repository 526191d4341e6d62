import { forBoth, nextToMove, rivalOf, starterAfter, winnerOf } from '@engine/duel'
import type { Pair, Race, Side } from '@engine/duel'
import type { Action, RoomPlayer, RoomView } from '@engine/protocol'
import { contains } from '@engine/range'
import { endsInHit } from '@engine/round'
import { playView, roundOf, UNPLAYED, withMove, type Play } from '../play'
import { refuseUnless } from '../refusal'
import type { DuelData, StoredRoom } from './room-tables'
import type { Seat } from './seats-table'

export const FRESH_DUEL = {
  plays: [UNPLAYED, UNPLAYED],
  conceded: null,
  wantsRematch: [false, false],
} as const

const raceOf = ({ puzzle, plays, round, equalTurns, conceded }: DuelData): Race => ({
  rounds: forBoth((side) => roundOf(puzzle, plays[side])),
  starter: starterAfter(round - 1),
  equalTurns,
  conceded,
})

const withPlay = ({ plays }: DuelData, side: Side, play: Play): Pair<Play> =>
  forBoth((each) => (each === side ? play : plays[each]))

function withRematchWish(data: DuelData, side: Side): DuelData {
  if (data.wantsRematch[rivalOf(side)]) return { ...data, ...FRESH_DUEL, round: data.round + 1 }
  return { ...data, wantsRematch: forBoth((each) => each === side) }
}

/** The duel after a player's action. It is the same object if that came too late, or twice. */
export function withDuelAction(data: DuelData, side: Side, action: Action): DuelData {
  refuseUnless(['hide', 'guess', 'give-up', 'restart'].includes(action.type), 'not-allowed')
  if (!('round' in action) || action.round !== data.round) return data
  const race = raceOf(data)
  if (winnerOf(race) !== null) return action.type === 'restart' ? withRematchWish(data, side) : data
  if (action.type === 'give-up') return { ...data, conceded: side }

  const rival = rivalOf(side)
  if (action.type === 'hide') {
    if (data.plays[rival].secret !== null) return data
    refuseUnless(contains(race.rounds[0].rules, action.secret), 'bad-request')
    return { ...data, plays: withPlay(data, rival, { turns: [], secret: action.secret }) }
  }

  const isToMove = data.plays.every(({ secret }) => secret !== null) && nextToMove(race) === side
  const play = isToMove ? withMove(data.puzzle, data.plays[side], action) : data.plays[side]
  return play === data.plays[side] ? data : { ...data, plays: withPlay(data, side, play) }
}

export function duelRoomView(
  { code, data }: StoredRoom<DuelData>,
  seats: readonly Seat[],
  id: string,
): RoomView {
  const { puzzle, plays, equalTurns, conceded, wantsRematch } = data
  const race = raceOf(data)
  const winner = winnerOf(race)
  const hasBegun = seats.length === 2
  const outline = {
    kind: 'duel',
    phase: !hasBegun ? 'waiting' : winner === null ? 'playing' : 'ended',
    round: hasBegun ? data.round : 0,
    locked: false,
    puzzle,
  } as const
  const mine = seats.findIndex((seat) => seat.id === id)
  if (mine < 0) return { ...outline, role: 'visitor', me: null, players: [] }

  function statusOf(side: number): RoomPlayer['status'] {
    if (winner === null) return hasBegun ? 'playing' : 'waiting'
    return winner === 'draw' ? 'draw' : winner === side ? 'won' : 'lost'
  }
  const players = seats.map((seat, side) => ({
    id: seat.id,
    name: seat.name,
    status: statusOf(side),
    guesses: plays[side as Side].turns.length,
    away: side !== mine && seat.hereUntil < Date.now(),
  }))
  // The end of the duel stops a search that has had no hit.
  const playOf = (side: Side): Play =>
    winner === null || endsInHit(race.rounds[side])
      ? plays[side]
      : { ...plays[side], stopped: true }
  const duel = {
    equalTurns,
    conceded,
    wantsRematch,
    hasHidden: forBoth((side) => plays[rivalOf(side)].secret !== null),
    // The rival's search holds this player's own number.
    plays: forBoth((side) =>
      playView(`${code}-${data.round}-${side}`, playOf(side), side !== mine || winner !== null),
    ),
  }
  return { ...outline, role: 'player', me: id, players, duel: hasBegun ? duel : undefined }
}
