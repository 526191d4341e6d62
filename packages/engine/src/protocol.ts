// Version 1 of what a page and the game server say to each other. A page from one release talks to
// a server from the next, so members may be added, and nothing may change its meaning.
import type { Pair, Side } from './duel'
import type { Puzzle } from './puzzle'
import type { Turn } from './round'
import { plainText } from './typed-text'

export const LONGEST_NAME = 24

/** A name without stray spaces, control characters or marks that turn the text around it. */
export const cleanName = (name: string): string =>
  name
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim()

/** A room's code as people type it: in any case or digits, with spaces, dashes or a full stop. */
export const cleanCode = (code: string): string =>
  plainText(code)
    .replace(/[^a-z\d]/g, '')
    .toUpperCase()

export type ProblemCode =
  | 'bad-request'
  | 'too-large'
  | 'too-frequent'
  | 'wrong-origin'
  | 'unavailable'
  | 'signed-out'
  | 'no-such-game'
  | 'no-rounds-left'
  | 'too-many-turns'
  | 'no-rooms'
  | 'no-such-room'
  | 'bad-puzzle'
  | 'not-allowed'
  | 'locked'
  | 'full'
  | 'bad-name'
  | 'name-taken'
  | 'secret-shown'

export type Reply<View> = { readonly view: View } | { readonly problem: ProblemCode }

/** `round` and `turn` say which moment is meant, so an action that is sent twice counts once. */
export type Action =
  | { readonly type: 'watch'; readonly seen?: string | undefined }
  | {
      readonly type: 'guess'
      readonly round: number
      readonly turn: number
      readonly guess: number
    }
  | { readonly type: 'give-up' | 'restart' | 'end'; readonly round: number }
  | { readonly type: 'hide'; readonly round: number; readonly secret: number }
  | { readonly type: 'start'; readonly round: number; readonly puzzle?: Puzzle | undefined }
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'remove'; readonly id: string }
  | { readonly type: 'lock'; readonly locked: boolean }

/** The room to open: a class on a puzzle, or a duel, by default on 1 to 1,000,000. */
export type RoomSetup =
  | { readonly kind: 'class'; readonly puzzle: Puzzle }
  | {
      readonly kind: 'duel'
      readonly min?: number | undefined
      readonly max?: number | undefined
      readonly equalTurns?: boolean | undefined
    }

export type OpenPuzzle = Omit<Puzzle, 'secret'>

/** What a player may know of one round. */
export interface PlayView {
  readonly id: string
  readonly turns: readonly Turn[]
  readonly stopped?: boolean | undefined
  readonly secret: number | null
}

export interface HostedView {
  /** Counted from 1. */
  readonly round: number
  readonly puzzle: OpenPuzzle
  readonly play: PlayView
  readonly restartable: boolean
  readonly reward?: unknown
  readonly rewardPending: boolean
}

/** Somebody in a room. */
export interface RoomPlayer {
  readonly id: string
  readonly name: string
  readonly status: 'waiting' | 'playing' | 'won' | 'lost' | 'draw'
  readonly guesses: number
  /** Whether their page has stopped listening: it is closed, hidden or offline. */
  readonly away: boolean
}

export interface EndedRound {
  readonly puzzle: OpenPuzzle
  readonly plays: readonly { id: string; name: string; play: PlayView }[]
}

export interface DuelView {
  readonly equalTurns: boolean
  /** Each side's search for the other's number. */
  readonly plays: Pair<PlayView>
  readonly hasHidden: Pair<boolean>
  readonly wantsRematch: Pair<boolean>
  readonly conceded: Side | null
}

export interface RoomView {
  /** Sent back as `seen`, to wait for a view that differs. */
  readonly tag?: string
  readonly kind: 'class' | 'duel'
  readonly role: 'host' | 'player' | 'visitor'
  readonly phase: 'waiting' | 'playing' | 'ended'
  /** 0 until the first has begun. */
  readonly round: number
  readonly locked: boolean
  readonly puzzle: OpenPuzzle
  readonly me: string | null
  readonly players: readonly RoomPlayer[]
  /** Why a visitor is not a player. */
  readonly barrier?: 'removed' | 'locked' | 'full' | undefined
  readonly play?: PlayView | undefined
  readonly duel?: DuelView | undefined
  /** For the host: whether the puzzle has one secret for all. */
  readonly hasSecret?: boolean
  /** For the host, first round first. Left out while they are as the host has seen them. */
  readonly ended?: readonly EndedRound[] | undefined
}
