import type { Label } from '../words'
import { remoteLabels, type RemoteLabels } from './remote'

/** The words that every kind of room has. A label that takes a string takes a name. */
export interface SeatingLabels extends RemoteLabels {
  noSuchRoom: string
  roomLocked: string
  roomFull: string
  removed: string
  /** Takes the most characters. */
  badName: Label<number>
  nameTaken: string
  nameField: string
  joinButton: string
  roomCode: string
  roomLink: string
  qrCode: string
  /** Where the link leads to `localhost`. */
  localLink: string
  /** The name of the list of players. */
  players: string
  joined: Label<number>
  playerAway: string
  removeButton: string
  /** The accessible name of a player's remove button. It should contain `removeButton`. */
  removePlayer: Label<string>
  confirmRemove: Label<string>
  confirmRemoveButton: string
  backButton: string
  lockButton: string
  unlockButton: string
  /** The code belongs to a kind of room that this page cannot play. */
  wrongKind: string
  badKey: string
  /** For a visitor who has asked the host for a place. */
  requestWaiting: string
  /** Follows `nameTaken`, where the host can give that place back. */
  requestIfYou: string
  requestRefused: string
  /** For the host, when a visitor types the name of a player. */
  asksForPlace: Label<string>
  asksToReturn: Label<{ name: string; removedAs: string }>
  admitButton: string
  refuseButton: string
  /** In place of `confirmRemove`, for a player who has results. */
  askAboutResults: Label<string>
  keepResultsButton: string
  eraseResultsButton: string
  /** Beside the lock button, once play has started. */
  lockAdvice: string
  privateLinkButton: string
  privateLinkWarning: string
  showLinkButton: string
  hideLinkButton: string
  /** The name of the field that holds the link. */
  privateLink: string
  privateQrCode: string
  /** When the private link or the answer could not be fetched. */
  requestFailed: string
}

export const seatingLabels: SeatingLabels = {
  ...remoteLabels,
  noSuchRoom: 'There is no room with this code.',
  roomLocked: 'This room is locked.',
  roomFull: 'This room is full.',
  removed: 'You were removed. To ask the host to let you back in, type your name.',
  badName: (most, n) => `Type a name of at most ${n(most)} characters.`,
  nameTaken: 'That name is taken. Choose another.',
  nameField: 'Your name',
  joinButton: 'Join',
  roomCode: 'Room code',
  roomLink: 'Link to the room',
  qrCode: 'QR code of the link',
  localLink: 'Only this computer can open this link. Open the site by its network address instead.',
  players: 'Players',
  joined: (count, n) => `Players so far: ${n(count)}.`,
  playerAway: 'Away',
  removeButton: 'Remove',
  removePlayer: (name) => `Remove ${name}`,
  confirmRemove: (name) => `Remove ${name} from the room and the results?`,
  confirmRemoveButton: 'Yes, remove',
  backButton: 'Cancel',
  lockButton: 'Lock the room',
  unlockButton: 'Unlock the room',
  wrongKind: 'This page cannot open this kind of room.',
  badKey: 'This private link does not work. Make a new one on the other device.',
  requestWaiting: 'Wait here until the host lets you in.',
  requestIfYou: 'If that is you, wait here until the host lets you in.',
  requestRefused: 'The host did not let you in.',
  asksForPlace: (name) => `Somebody on another device says they are ${name}. Give them that place?`,
  asksToReturn: ({ name, removedAs }) => `You removed ${removedAs}. Let them back in as ${name}?`,
  admitButton: 'Let in',
  refuseButton: 'Keep out',
  askAboutResults: (name) => `Remove ${name}? You can keep their results so far.`,
  keepResultsButton: 'Remove, keep results',
  eraseResultsButton: 'Remove, erase results',
  lockAdvice: 'Is everybody in? Lock the room, so that nobody can join twice.',
  privateLinkButton: 'Continue on another device',
  privateLinkWarning: 'Keep this link private. Whoever opens it can take your place.',
  showLinkButton: 'Show the link',
  hideLinkButton: 'Hide the link',
  privateLink: 'Private link',
  privateQrCode: 'QR code of the private link',
  requestFailed: 'That did not work. Check the connection and try again.',
}
