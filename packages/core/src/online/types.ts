import type { OpenPuzzle, PlaceRequest, RoomPlayer } from '@engine/protocol'
import type { Picture, Puzzle } from '@engine/puzzle'
import type { Result } from '@engine/result'
import type { Duel } from '../duel/types'
import type { Labels } from '../language/en'
import type { RemoteLabels } from '../language/labels/remote'
import type { RoomLabels } from '../language/labels/room'
import type { LanguageProps } from '../language/words'
import type { Game, GuessGameOptions } from '../round/types'

/** The state of the connection to the server. */
export interface Online {
  /** While it is `retrying`, actions wait. Each counts once when the server is back. */
  readonly connection: 'connecting' | 'live' | 'retrying'
  /** Why there is no connection, or why the last action was refused. More codes may come. */
  readonly problem: { readonly code: string; readonly text: string } | null
}

/** Options of `useRemoteGame` and props of `RemoteGame`. */
export interface RemoteGameOptions
  extends
    Omit<LanguageProps<RemoteLabels & Labels>, 'amount'>,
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
  /** The puzzle's picture, if it has one. */
  readonly picture?: Picture | undefined
  /** Whether the player has another round after this one. */
  readonly restartable: boolean
  /** What the server's `onEnd` returned for this round, or `undefined`. */
  readonly reward: unknown
  /** Whether `onEnd` has failed so far. It is tried again every few seconds. */
  readonly rewardPending: boolean
}

/** Options of `useRoom`. */
export interface RoomOptions extends Omit<LanguageProps<RoomLabels & Labels>, 'amount'> {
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
  /** Counted from 1, and shared by players who did equally well. `null` with no guess. */
  readonly place?: number | null
  /** How far the nearest guess was from the secret. `null` with no guess. */
  readonly distance?: number | null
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
  /** For the host: who is waiting to get a place back. */
  readonly requests?: readonly PlaceRequest[]
  /** For a visitor who has asked the host for a place. */
  readonly request?: 'waiting' | 'refused' | null
  readonly join: (name: string) => void
  /** For the host: starts a round. Without a puzzle, it plays the last one again. */
  readonly start: (puzzle?: Puzzle) => void
  /** For the host: ends the round. Whoever has not finished loses it. */
  readonly end: () => void
  /** For the host: removes a player, and erases their results unless `keepResults` is set. */
  readonly remove: (id: string, options?: { keepResults?: boolean | undefined }) => void
  /** For the host: stops or allows new players. */
  readonly lock: (locked: boolean) => void
  /** For the host: answers one of `requests`. */
  readonly admit?: (id: string, admitted: boolean) => void
  /** For the host: replaces the current puzzle. A new secret or new rules restart its round. */
  readonly correct?: (puzzle: Puzzle) => void
  /** For the host: fetches the secret. `null` if each pupil has their own, or the request fails. */
  readonly lookAtSecret?: () => Promise<number | null>
  /**
   * Makes a link that gives this browser's place to whoever opens it. `link` is the room's address,
   * by default this page's. `null` for a visitor, or if the request fails.
   */
  readonly privateLink?: (link?: string) => Promise<string | null>
}
