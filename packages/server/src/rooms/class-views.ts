import type { EndedRound, RoomPlayer, RoomView } from '@engine/protocol'
import type { Puzzle } from '@engine/puzzle'
import { playView, statusOf, withoutSecret, type Play } from '../play'
import type { Database } from '../store/database'
import { currentRound } from './class-rules'
import { readPupils, type Pupil } from './plays-table'
import type { ClassData, StoredRoom } from './room-tables'

type Class = StoredRoom<ClassData>

/** Of the rounds before a removed pupil came back, those count in which they guessed. */
const isIn = (seat: Pupil, round: number, play: Play): boolean =>
  round >= seat.firstRound || play.turns.length > 0

/** Whoever had not finished when the host ended the round has lost it. */
function endedPlay(puzzle: Puzzle, play: Play): Play {
  const stopped = play.stopped || statusOf(puzzle, play) === 'playing' || undefined
  return { ...play, stopped, secret: play.secret ?? puzzle.secret ?? null }
}

function playNow({ data }: Class, stored: Play): Play {
  return data.phase === 'ended' ? endedPlay(data.puzzles.at(-1)!, stored) : stored
}

function playerOf(room: Class, seat: Pupil, play: Play): RoomPlayer {
  const { data } = room
  const isPlaying = isIn(seat, currentRound(data), play)
  return {
    id: seat.id,
    name: seat.name,
    status: isPlaying ? statusOf(data.puzzles.at(-1)!, play) : 'waiting',
    guesses: play.turns.length,
    away: seat.hereUntil < Date.now(),
  }
}

/** What anybody with the code may know. */
export const classOutline = ({ data }: Class): Omit<RoomView, 'role'> => ({
  kind: 'class',
  phase: data.phase,
  round: currentRound(data),
  locked: data.locked,
  puzzle: withoutSecret(data.puzzles.at(-1)!),
  me: null,
  players: [],
})

export function pupilView(room: Class, seat: Pupil, stored: Play): RoomView {
  const { data, code } = room
  const round = currentRound(data)
  const play = playNow(room, stored)
  const me = { ...playerOf(room, seat, play), away: false }
  // A secret that the class shares could still help the others, until the round ends.
  const isShared = data.puzzles.at(-1)!.secret !== undefined
  const showsSecret =
    me.status === 'won' || (me.status === 'lost' && (!isShared || data.phase === 'ended'))
  return {
    ...classOutline(room),
    role: 'player',
    me: seat.id,
    players: [me],
    play: isIn(seat, round, play)
      ? playView(`${code}-${round}-${seat.id}`, play, showsSecret)
      : undefined,
  }
}

async function endedRounds(database: Database, { code, data }: Class): Promise<EndedRound[]> {
  const ended: EndedRound[] = []
  const count = currentRound(data) - (data.phase === 'playing' ? 1 : 0)
  for (let round = 1; round <= count; round++) {
    const puzzle = data.puzzles[round - 1]!
    const plays = (await readPupils(database, code, round))
      .filter(({ seat, play }) => isIn(seat, round, play))
      .map(({ seat: { id, name }, play }) => ({
        id,
        name,
        play: playView(`${code}-${round}-${id}`, endedPlay(puzzle, play), true),
      }))
    ended.push({ puzzle: withoutSecret(puzzle), plays })
  }
  return ended
}

/** The board is on a projector, so until the end it holds no guess and no secret. */
export async function hostView(
  database: Database,
  room: Class,
  withEnded: boolean,
): Promise<RoomView> {
  const pupils = await readPupils(database, room.code, currentRound(room.data))
  return {
    ...classOutline(room),
    role: 'host',
    hasSecret: room.data.puzzles.at(-1)!.secret !== undefined,
    players: pupils.map(({ seat, play }) => playerOf(room, seat, playNow(room, play))),
    ended: withEnded ? await endedRounds(database, room) : undefined,
  }
}
