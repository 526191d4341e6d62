import type { Label } from '../words'
import { duelLabels, type DuelLabels } from './duel'
import { guesses } from './game'
import { remoteLabels, type RemoteLabels } from './remote'

/** The words that each language has in `language/online`. */
export type OnlineLabels = Required<Omit<RoomLabels, keyof DuelLabels>>

/** The words of `useRoom`, `GuessRoom` and `RoomBoard`. A label that takes a string takes a name. */
export interface RoomLabels extends DuelLabels, RemoteLabels {
  noSuchRoom?: string
  roomLocked?: string
  roomFull?: string
  removed?: string
  /** Takes the most characters. */
  badName?: Label<number>
  nameTaken?: string
  secretShown?: string
  /** For a pupil whose guess was not played. */
  tooLate?: string
  nameField?: string
  joinButton?: string
  waitingForHost?: Label<string>
  /** For a pupil whose round is over. */
  waitingForNext?: string
  waitingForRival?: string
  isAway?: Label<string>
  wantsRematch?: Label<string>
  waitingForRematch?: Label<string>
  roomCode?: string
  roomLink?: string
  qrCode?: string
  /** Where the link leads to `localhost`. */
  localLink?: string
  /** The name of the list of players. */
  players?: string
  joined?: Label<number>
  finished?: Label<{ done: number; all: number }>
  roundOver?: Label<number>
  guessCount?: Label<number>
  playerWon?: string
  playerLost?: string
  playerAway?: string
  removeButton?: string
  /** The accessible name of a player's remove button. It should contain `removeButton`. */
  removePlayer?: Label<string>
  confirmRemove?: Label<string>
  confirmRemoveButton?: string
  backButton?: string
  startRoundButton?: string
  nextRoundButton?: string
  endRoundButton?: string
  confirmEnd?: string
  confirmEndButton?: string
  lockButton?: string
  unlockButton?: string
  nextSecretField?: string
  nextSecretNote?: string
  sharedSecret?: Label<number>
  /** In place of `chartOwn`, on the board. */
  chartClass?: string
  ranking?: string
  placeColumn?: string
  nameColumn?: string
  resultColumn?: string
  /** How far a player's nearest guess was. */
  offBy?: Label<number>
  noGuess?: string
}

export const roomLabels: Required<RoomLabels> = {
  ...duelLabels,
  ...remoteLabels,
  noSuchRoom: 'There is no room with this code.',
  roomLocked: 'This room is locked.',
  roomFull: 'This room is full.',
  removed: 'You were removed. You may join again under another name.',
  badName: (most, n) => `Type a name of at most ${n(most)} characters.`,
  nameTaken: 'That name is taken. Choose another.',
  secretShown: 'The class has seen that number. Choose another.',
  tooLate: 'The round ended before your last guess got there.',
  nameField: 'Your name',
  joinButton: 'Join',
  waitingForHost: (name) => `You are in, ${name}! Wait for the round to start.`,
  waitingForNext: 'Wait here for the next round.',
  waitingForRival: 'Send this link to a friend, and wait here.',
  isAway: (name) => `${name} is away.`,
  wantsRematch: (name) => `${name} wants a rematch.`,
  waitingForRematch: (name) => `Waiting for ${name} to say yes.`,
  roomCode: 'Room code',
  roomLink: 'Link to the room',
  qrCode: 'QR code of the link',
  localLink: 'Only this computer can open this link. Open the site by its network address instead.',
  players: 'Players',
  joined: (count, n) => `Players so far: ${n(count)}.`,
  finished: ({ done, all }, n) => `Finished: ${n(done)} of ${n(all)}.`,
  roundOver: (round, n) => `Round ${n(round)} is over.`,
  guessCount: guesses,
  playerWon: 'Found it',
  playerLost: 'Not found',
  playerAway: 'Away',
  removeButton: 'Remove',
  removePlayer: (name) => `Remove ${name}`,
  confirmRemove: (name) => `Remove ${name} from the room and the results?`,
  confirmRemoveButton: 'Yes, remove',
  backButton: 'Cancel',
  startRoundButton: 'Start the round',
  nextRoundButton: 'Next round',
  endRoundButton: 'End the round',
  confirmEnd: 'Whoever has not finished will lose. End the round?',
  confirmEndButton: 'Yes, end it',
  lockButton: 'Lock the room',
  unlockButton: 'Unlock the room',
  nextSecretField: 'The next number',
  nextSecretNote: 'It stays masked. Leave it empty, and each player gets a number of their own.',
  sharedSecret: (secret, n, a = n) => `The number was ${a(secret)}.`,
  chartClass: 'The class',
  ranking: 'Ranking',
  placeColumn: 'Place',
  nameColumn: 'Name',
  resultColumn: 'Result',
  offBy: (distance, n, a = n) => `${a(distance)} away`,
  noGuess: 'No guess',
}
