import type { GuessKind, GuessView } from '@core/online/room-client'
import { classScreen } from './class-screen'
import { duelScreen } from './duel-screen'
import type { Screen } from './screen'

const SCREENS: { readonly [Kind in GuessKind]: Screen<Kind> } = {
  class: classScreen,
  duel: duelScreen,
}

/** The screen for a view's kind of room. */
export const screenOf = <Kind extends GuessKind>(view: GuessView<Kind>): Screen<Kind> =>
  SCREENS[view.kind]
