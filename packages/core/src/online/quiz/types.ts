import type { AskedQuestion, Leaders, QuizPlayer } from '@engine/modes/quiz/protocol'
import type { QuizStanding, Reveal } from '@engine/modes/quiz/protocol'
import type { PlaceRequest } from '@engine/protocol'
import type { Question, Quiz } from '@engine/quiz'
import type { QuizRoomLabels } from '../../language/labels/quiz-room'
import type { LanguageProps } from '../../language/words'
import type { Online, Room, RoomOptions } from '../types'

/** Options of `useQuizRoom`. */
export interface QuizRoomOptions
  extends Pick<RoomOptions, 'server' | 'code'>, Omit<LanguageProps<QuizRoomLabels>, 'amount'> {}

/** One player's guess at one question. Until that is revealed, it has no distance, points or place. */
export interface SheetCell {
  readonly guess: number
  readonly distance: number | null
  readonly points: number | null
  readonly place: number | null
  /** Whether the host added it from a paper slip. */
  readonly isSlip: boolean
}

/** All that one player has given. */
export interface SheetRow {
  readonly id: string
  readonly name: string
  /** Their reply to `ask`, or `''`. */
  readonly reply: string
  /** Whether somebody else gave the same reply. */
  readonly isReplyRepeated: boolean
  /** One for each question, and `null` where they gave no guess. */
  readonly cells: readonly (SheetCell | null)[]
  /** Over the questions that have been revealed. */
  readonly points: number
  /** In the standings or, in a quiz of one question, at that question. */
  readonly place: number | null
}

/** Everything that the board keeps from the players. The rows are in the order of their places. */
export interface QuizSheet {
  readonly quiz: Quiz
  readonly rows: readonly SheetRow[]
}

/** A name and its guesses, given together. */
export interface EntryInput {
  readonly name: string
  readonly reply?: string | undefined
  /** Typed text or whole numbers, by the question's index. Empty text is left out. */
  readonly guesses: Readonly<Record<number, string | number>>
}

/** Why an action was refused. `index` is that of the question whose input could not be read. */
export interface QuizProblem {
  readonly code: string
  readonly text: string
  readonly index?: number | undefined
}

/** Resolves once the server has stored the action, to `null`, or else to why it was refused. */
type Stored = Promise<QuizProblem | null>

/** A quiz room, as this browser may see it. The functions keep their identity. */
export interface QuizRoomState
  extends
    Online,
    Required<Pick<Room, 'code' | 'role' | 'locked' | 'me' | 'request'>>,
    Required<Pick<Room, 'remove' | 'lock' | 'admit' | 'privateLink'>> {
  readonly title: string | null
  readonly pace: 'live' | 'own'
  /** When guessing ends by itself, in milliseconds since 1970. */
  readonly closesAt: number | null
  readonly ask: string | null
  /** This player's name. At their own pace it may have been given a number. */
  readonly name: string | null
  /** How many questions the quiz has. */
  readonly count: number
  /** The questions that have been opened, in order, so each is at its own index. */
  readonly questions: readonly AskedQuestion[]
  /** The question on show: the one that the host last opened or revealed, or that `show` chose. */
  readonly index: number
  /** Of the question on show, once it is revealed and while no other is open. */
  readonly reveal: Reveal | null
  /** They come with `reveal`, in a quiz of more than one question. */
  readonly standings: Leaders<QuizStanding> | null
  /** For the host: the latest 100 to join, and how many there are in all. */
  readonly players: readonly QuizPlayer[]
  readonly playerCount: number
  /** For the host: who is waiting to get a place back. */
  readonly requests: readonly PlaceRequest[]
  /** For the host: this browser is a stall, and can only `addEntry` and `leaveStall`. */
  readonly atStall: boolean
  /** Whether the host has deleted the room from this page. */
  readonly isDeleted: boolean

  /** `reply` answers `ask`. */
  readonly join: (name: string, reply?: string) => void
  /** Joins and guesses in one step. Nobody joins if one of the guesses cannot be read. */
  readonly enter: (entry: EntryInput) => Stored
  /** Gives or changes this player's guess, until the question closes. */
  readonly guess: (index: number, input: string | number) => Stored
  /** Shows another question in this page, until the host moves on. */
  readonly show: (index: number) => void

  /** For the host, as are all that follow: opens the next question. */
  readonly openNext: () => void
  /** Closes the open question or, at their own pace, all of them. */
  readonly close: () => void
  /** Reveals a closed question or, with no index, all that are closed. Each needs its answer. */
  readonly revealAnswer: (index?: number) => void
  /** Gives or corrects an answer, also after its reveal. It may lie outside the bounds. */
  readonly setAnswer: (index: number, input: string | number) => Stored
  /** Replaces a question. Its decimals cannot change once it has a guess. */
  readonly edit: (index: number, question: Question) => Stored
  /** At a stall it is somebody's own entry. Otherwise it is a paper slip, and is marked as one. */
  readonly addEntry: (entry: EntryInput) => Stored
  /** Makes this browser a stall, until it is given the PIN: 4 to 12 digits. */
  readonly openStall: (pin: string) => Stored
  readonly leaveStall: (pin: string) => Stored
  /** Fetches every answer, guess and reply. `null` if the request fails. */
  readonly look: () => Promise<QuizSheet | null>
  /** Deletes the room at once, with its guesses and photos. */
  readonly deleteRoom: () => void
}
