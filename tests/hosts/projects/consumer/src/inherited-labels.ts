// A game passes its labels on to its components, so each hook that gives a game takes them all.
import type { DuelOptions, GuessGameOptions } from 'react-guess-game'
import type { RemoteGameOptions, RoomOptions } from 'react-guess-game/online'

const labels = { alreadyRuledOut: 'You knew that.', grid: 'Pick one' }

export const solo: GuessGameOptions['labels'] = labels
export const duel: DuelOptions['labels'] = labels
export const hosted: RemoteGameOptions['labels'] = labels
export const room: RoomOptions['labels'] = labels
