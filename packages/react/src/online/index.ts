export type { RemoteLabels } from '@core/language/labels/remote'
export type { RoomLabels } from '@core/language/labels/room'
export type { QuizRoomLabels } from '@core/language/labels/quiz-room'
export { createRoom } from '@core/online/create-room'
export { isLocalLink } from '@core/online/local-link'
export type {
  ActionResult,
  HostedRound,
  OnlineProblem,
  RemoteGameOptions,
  Room,
  RoomOptions,
  Seating,
} from '@core/online/types'
export type { EntryInput, QuizRoomOptions, QuizRoomState } from '@core/online/quiz/types'
export { shrinkPhoto } from '@core/online/shrink-photo'
export { keypadFor, previewGuess, type Keypad } from '@core/quiz/guess-field'
export type { RoomResult } from '@engine/modes/class/results'
export type { QuizSheet } from '@engine/modes/quiz/sheet'
export type { QuizRoomSetup } from '@engine/modes/quiz/protocol'
export { cleanCode } from '@engine/names'
export type { Person, PlaceRequest, RoomPlayer, RoomSetup } from '@engine/protocol'

export { RemoteGame, type RemoteGameProps } from './remote-game/remote-game'
export { useRemoteGame } from './use-remote-game'

export { GuessRoom, type GuessRoomProps } from './guess-room/guess-room'
export { QrCode, type QrCodeProps } from './qr-code'
export type { PuzzleFormSlot } from './class/puzzle-form-slot'
export { RoomBoard, type RoomBoardProps } from './class/room-board'
export { useRoom } from './use-room'

export { QuizRoom, type QuizRoomProps } from './quiz/quiz-room'
export { useQuizRoom } from './use-quiz-room'
