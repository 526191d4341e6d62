import { contains } from '@engine/range'
import { guessCounts } from '@engine/rules'
import type { Result } from '../game/types'

// Format 1 of a stored game and of an export, as docs/storage.md describes them.
const VERSION = 1
const FILE_FORMAT = 'react-guess-game records'
const MAX_FILE_BYTES = 10_000_000

export interface RecordedGame extends Pick<Result, 'id' | 'status' | 'prediction' | 'assisted'> {
  readonly board: string
  /** When it was added, in milliseconds. It orders a board's games. */
  readonly at: number
  readonly guesses: number
  /** Whether it ended in a hit. A duel can be won without one. */
  readonly found: boolean
}

type Fault = 'unreadable' | 'newer-version'

const COUNTS = { min: 0, max: Number.MAX_SAFE_INTEGER }

/** The game's own fields. Throws if one is not what the format says. */
function checked(game: RecordedGame): RecordedGame {
  const { board, id, at, status, guesses, found, assisted, prediction } = game
  const isSound =
    [board, id].every((text) => typeof text === 'string') &&
    [found, assisted].every((flag) => typeof flag === 'boolean') &&
    ['won', 'lost', 'draw'].includes(status) &&
    Number.isFinite(at) &&
    contains(COUNTS, guesses) &&
    (guesses > 0 || !found) &&
    (prediction === null || contains(guessCounts(null), prediction))
  if (!isSound) throw new TypeError('Not a recorded game')
  return { board, id, at, status, guesses, found, assisted, prediction }
}

function parseVersioned<Data, Value>(
  text: string,
  format: string | undefined,
  read: (data: Data) => Value,
): Value | Fault {
  try {
    // `trim` also drops the byte order mark that an editor may add.
    const data = JSON.parse(text.trim()) as Data & { format?: string; version: number }
    if (format && data.format !== format) return 'unreadable'
    if (data.version === VERSION) return read(data)
    return data.version > VERSION ? 'newer-version' : 'unreadable'
  } catch {
    return 'unreadable'
  }
}

/** What tells a game from all others, and ends its storage key. */
export const makeName = ({ board, id }: Pick<RecordedGame, 'board' | 'id'>): string =>
  JSON.stringify([board, id])

/** How the name of every game on a board begins. */
export const nameStart = (board: string): string => `[${JSON.stringify(board)},`

export const makeStored = (game: RecordedGame): string =>
  JSON.stringify({ version: VERSION, ...game, board: undefined, id: undefined })

export const parseStored = (name: string, text: string): RecordedGame | Fault =>
  parseVersioned(text, undefined, (stored: RecordedGame) => {
    const [board, id] = JSON.parse(name) as [string, string]
    return checked({ ...stored, board, id })
  })

export const makeFile = (games: readonly RecordedGame[]): string =>
  JSON.stringify({ format: FILE_FORMAT, version: VERSION, games })

export function parseFile(text: string): RecordedGame[] | Fault | 'too-large' {
  if (text.length > MAX_FILE_BYTES || new Blob([text]).size > MAX_FILE_BYTES) return 'too-large'
  return parseVersioned(text, FILE_FORMAT, (file: { games: RecordedGame[] }) =>
    file.games.map(checked),
  )
}
