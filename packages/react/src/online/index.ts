export type { RemoteLabels } from '@core/language/labels/remote'
export type { RoomLabels } from '@core/language/labels/room'
export { createRoom } from '@core/online/create-room'
export type {
  HostedRound,
  RemoteGameOptions,
  Room,
  RoomOptions,
  RoomResult,
} from '@core/online/types'
export type { RoomPlayer, RoomSetup } from '@engine/protocol'

export { RemoteGame, type RemoteGameProps } from './remote-game/remote-game'
export { useRemoteGame } from './use-remote-game'

export { GuessRoom, type GuessRoomProps } from './guess-room/guess-room'
export { RoomBoard, type RoomBoardProps } from './room-board/room-board'
export { useRoom } from './use-room'
