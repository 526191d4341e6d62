// Version 1 of what a page and the game server say to each other. A page from one release talks to
// a server from the next, so members may be added, and nothing may change its meaning.
import type { Pair, Side } from './duel'
import type { QuizAction, QuizView } from './modes/quiz/protocol'
import type { Puzzle } from './puzzle'
import type { Turn } from './round'

export type ProblemCode =
  | 'bad-request'
  | 'too-large'
  | 'too-frequent'
  | 'wrong-origin'
  | 'unavailable'
  | 'signed-out'
  | 'no-such-game'
  | 'game-closed'
  | 'no-rounds-left'
  | 'too-many-turns'
  | 'no-rooms'
  | 'no-such-room'
  | 'wrong-kind'
  | 'bad-puzzle'
  | 'not-allowed'
  | 'locked'
  | 'full'
  | 'bad-name'
  | 'name-taken'
  | 'bad-key'
  | 'secret-shown'
  | 'too-late'
  | 'question-changed'
  | 'already-guessed'
  | 'no-answer'
  | 'decimals-fixed'
  | 'bad-reply'
  | 'wrong-pin'
  | 'no-pictures'
  | 'bad-picture'
  | 'too-many-pictures'

/** Where an older page would keep retrying a newer code, `problem` is an old one and `exact` the new. */
export type Reply<View> =
  | { readonly view: View }
  | { readonly problem: ProblemCode; readonly exact?: ProblemCode | undefined }

/** Asks for the view now or, with `seen`, for the next one that differs. */
export interface Watch {
  readonly type: 'watch'
  readonly seen?: string | undefined
}

/** Asks for more than the usual view holds. It changes nothing. */
export interface Look {
  readonly type: 'look'
  /** An ended round of a class, or the index of a quiz's question that has been revealed. */
  readonly page?: number | undefined
  /** For the host: what the board keeps from the players. */
  readonly secrets?: boolean | undefined
}

/** `round` and `turn` say which moment is meant, so an action that is sent twice counts once. */
export type Move =
  | {
      readonly type: 'guess'
      readonly round: number
      readonly turn: number
      readonly guess: number
    }
  | { readonly type: 'give-up'; readonly round: number }

export type HostedAction = Move | { readonly type: 'restart'; readonly round: number }

export type DuelAction =
  HostedAction | { readonly type: 'hide'; readonly round: number; readonly secret: number }

export type ClassAction =
  | Move
  | { readonly type: 'start'; readonly round: number; readonly puzzle?: Puzzle | undefined }
  | { readonly type: 'correct'; readonly round: number; readonly puzzle: Puzzle }
  | { readonly type: 'end'; readonly round: number }

/** Who is in a room, and at which browser. These are the same in every kind of room. */
export type SeatingAction =
  | { readonly type: 'join'; readonly name: string; readonly reply?: string | undefined }
  | { readonly type: 'remove'; readonly id: string; readonly keepResults?: boolean | undefined }
  | { readonly type: 'lock'; readonly locked: boolean }
  | { readonly type: 'admit'; readonly id: string; readonly admitted: boolean }
  | { readonly type: 'make-key' }
  | { readonly type: 'use-key'; readonly key: string }
  | { readonly type: 'open-stall'; readonly pin: string }
  | { readonly type: 'leave-stall'; readonly pin: string }

/** Deletes the room at once. The reply is `no-such-room`. */
export interface Delete {
  readonly type: 'delete'
}

export type Action = Watch | Look | Delete | SeatingAction | ClassAction | DuelAction | QuizAction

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

/** A puzzle in a reply. A page of the first release throws at `amount.suffix`, so it goes beside. */
export type SentPuzzle = OpenPuzzle & { readonly suffix?: string | undefined }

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
  readonly puzzle: SentPuzzle
  readonly play: PlayView
  readonly restartable: boolean
  readonly reward?: unknown
  readonly rewardPending: boolean
  /** The site no longer offers this game. */
  readonly closed?: boolean | undefined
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

/** Somebody who waits for the host to give them a place back. */
export interface PlaceRequest {
  readonly id: string
  /** The name that they typed. */
  readonly name: string
  /** The name under which the host removed them, or `null` if they have only lost their browser. */
  readonly removedAs: string | null
}

/** The part of a view that every kind of room has. */
export interface SeatingView {
  /** Sent back as `seen`, to wait for a view that differs. */
  readonly tag?: string
  readonly role: 'host' | 'player' | 'visitor'
  readonly locked: boolean
  readonly me: string | null
  /** Why a visitor is not a player. */
  readonly barrier?: 'removed' | 'locked' | 'full' | undefined
  /** For a visitor who has asked the host for a place. */
  readonly request?: 'waiting' | 'refused' | undefined
  /** For the host. */
  readonly requests?: readonly PlaceRequest[] | undefined
  /** For a host whose browser is a stall, and can only take entries until its PIN is given. */
  readonly atStall?: boolean | undefined
  /** Only in the reply to `make-key`: what gives this place to another browser. */
  readonly key?: string | undefined
}

interface RoundsView {
  readonly phase: 'waiting' | 'playing' | 'ended'
  /** 0 until the first has begun. */
  readonly round: number
  readonly puzzle: SentPuzzle
  readonly players: readonly RoomPlayer[]
}

export interface EndedRound {
  readonly puzzle: SentPuzzle
  readonly plays: readonly { id: string; name: string; play: PlayView }[]
}

export interface ClassView extends RoundsView {
  readonly kind: 'class'
  readonly play?: PlayView | undefined
  /** For a pupil, after a round that nobody won: whether no guess was nearer than theirs. */
  readonly cameClosest?: boolean | undefined
  /** For the host: whether the puzzle has one secret for all. */
  readonly hasSecret?: boolean
  /** For a host who asked to look. */
  readonly secret?: number | undefined
  /** For the host. When it changes, so have the pages of rounds that had already ended. */
  readonly pagesTag?: string
  /** The page that a `look` asked for. A pupil's holds only their own play. */
  readonly page?: EndedRound | undefined
  /** For a host whose page cannot ask for pages. Left out while it has not changed. */
  readonly ended?: readonly EndedRound[] | undefined
}

export interface DuelView extends RoundsView {
  readonly kind: 'duel'
  /** For a visitor: who is waiting for a rival. */
  readonly invitedBy?: string | undefined
  /** For the players, once both are there. */
  readonly duel?:
    | {
        readonly equalTurns: boolean
        /** Each side's search for the other's number. */
        readonly plays: Pair<PlayView>
        readonly hasHidden: Pair<boolean>
        readonly wantsRematch: Pair<boolean>
        readonly conceded: Side | null
      }
    | undefined
}

/** Each kind of room, and its own part of a view. Every table of kinds is checked against this one. */
export interface ViewOfKind {
  readonly class: ClassView
  readonly duel: DuelView
  readonly quiz: QuizView
}

export type RoomKind = keyof ViewOfKind

export type RoomView<Kind extends RoomKind = RoomKind> = SeatingView & ViewOfKind[Kind]
