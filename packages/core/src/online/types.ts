import type { OpenPuzzle, RoomPlayer } from '@engine/protocol'
import type { Puzzle } from '@engine/puzzle'
import type { Result } from '@engine/result'
import type { Duel } from '../duel/types'
import type { RemoteLabels } from '../language/labels/remote'
import type { RoomLabels } from '../language/labels/room'
import type { LanguageProps } from '../language/words'
import type { Game, GuessGameOptions } from '../round/types'

/** How things stand with the server. */
export interface Online {
  /** While it is `retrying`, an action waits, and goes through once when the server is back. */
  readonly connection: 'connecting' | 'live' | 'retrying'
  /** Why there is no connection, or why the last action was refused. More codes may come. */
  readonly problem: { readonly code: string; readonly text: string } | null
}

/** Options of `useRemoteGame` and props of `RemoteGame`. */
export interface RemoteGameOptions
  extends
    Omit<LanguageProps<RemoteLabels>, 'amount'>,
    Pick<GuessGameOptions, 'onGuess' | 'onEnd' | 'onRestart'> {
  /** Where `createGameServer` answers, such as `'/api/guess'`. */
  server: string
  /** The game's name in the server's `games`. */
  name: string
  /** A sign-in to send, for a server on another origin, where cookies may be blocked. */
  headers?: (() => HeadersInit | Promise<HeadersInit>) | undefined
}

/** A game whose round the server holds. */
export interface HostedRound extends Online {
  /** `null` until it has loaded. Every component takes it. */
  readonly game: Game | null
  readonly question: string | null
  /** Whether the player has another round after this one. */
  readonly restartable: boolean
  /** What the server's `onEnd` returned for this round, or `undefined`. */
  readonly reward: unknown
  /** Whether `onEnd` has failed so far. It is tried again every few seconds. */
  readonly rewardPending: boolean
}

/** Options of `useRoom`. */
export interface RoomOptions extends Omit<LanguageProps<RoomLabels>, 'amount'> {
  /** Where `createGameServer` answers, such as `'/api/guess'`. */
  server: string
  /** As `createRoom` gave it, or as somebody typed it. */
  code: string
}

/** One player's part in a round of a class that has ended. */
export interface RoomResult {
  readonly round: number
  readonly id: string
  readonly name: string
  /** That round's puzzle, which says how to write its numbers. */
  readonly puzzle: OpenPuzzle
  readonly result: Result
}

/** A class or a duel, as this browser may see it. The functions keep their identity. */
export interface Room extends Online {
  readonly code: string
  /** `null` until it has loaded. */
  readonly role: 'host' | 'player' | 'visitor' | null
  readonly kind: 'class' | 'duel' | null
  readonly phase: 'waiting' | 'playing' | 'ended'
  /** Counted from 1, and 0 before the first. */
  readonly round: number
  readonly locked: boolean
  readonly puzzle: OpenPuzzle | null
  /** This player's id. */
  readonly me: string | null
  /** The host sees all, a pupil only themselves, and duellists both, in the order of the sides. */
  readonly players: readonly RoomPlayer[]
  /** This player's round. */
  readonly game: Game | null
  /** Only this player's side takes guesses. A rematch starts when both have called `restart`. */
  readonly duel: Duel | null
  /** For the host: the rounds that have ended. */
  readonly results: readonly RoomResult[]
  readonly join: (name: string) => void
  /** The host's, as are the next three. Without a puzzle, the last one again. */
  readonly start: (puzzle?: Puzzle) => void
  readonly end: () => void
  readonly remove: (id: string) => void
  readonly lock: (locked: boolean) => void
}
