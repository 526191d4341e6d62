import type { RoomView } from '@engine/protocol'
import { classScreen } from '../class/pupil-screen'
import { duelScreen } from '../duel/duel-screen'
import type { Screen } from './screen'

type GuessKind = 'class' | 'duel'

const SCREENS: { readonly [Kind in GuessKind]: Screen<Kind> } = {
  class: classScreen,
  duel: duelScreen,
}

/** The screen for a view's kind of room. */
export const screenOf = <Kind extends GuessKind>(view: RoomView<Kind>): Screen<Kind> =>
  SCREENS[view.kind as Kind]
