// Compiled with `exactOptionalPropertyTypes`, under which `max?: number` refuses `undefined`.
import type { ComponentProps } from 'react'
import type * as game from 'react-guess-game'
import type * as engine from 'react-guess-game/engine'

/** The optional keys of `Props` that refuse `undefined`. */
type Refusing<Props> = {
  [Key in keyof Props]-?: object extends Pick<Props, Key>
    ? Record<Key, undefined> extends Pick<Props, Key>
      ? never
      : Key
    : never
}[keyof Props]

/** The same for the objects that are given as props. */
type RefusingWithin<Props> = {
  [Key in keyof Props & ('labels' | 'inputProps' | 'limits' | 'defaultRules')]: Refusing<
    NonNullable<Props[Key]>
  >
}[keyof Props & ('labels' | 'inputProps' | 'limits' | 'defaultRules')]

type Faults<Props> = Refusing<Props> | RefusingWithin<Props>

/** Fails to compile, naming a key, unless there is none. */
type None<Keys extends never> = Keys

export type Checked = [
  None<Faults<ComponentProps<typeof game.Feedback>>>,
  None<Faults<ComponentProps<typeof game.GameReview>>>,
  None<Faults<ComponentProps<typeof game.GuessDuel>>>,
  None<Faults<ComponentProps<typeof game.GuessGame>>>,
  None<Faults<ComponentProps<typeof game.GuessHistory>>>,
  None<Faults<ComponentProps<typeof game.GuessInput>>>,
  None<Faults<ComponentProps<typeof game.NumberLine>>>,
  None<Faults<ComponentProps<typeof game.PredictionInput>>>,
  None<Faults<ComponentProps<typeof game.RecordsTable>>>,
  None<Faults<ComponentProps<typeof game.RestartButton>>>,
  None<Faults<ComponentProps<typeof game.RulesForm>>>,
  None<Faults<game.GuessGameOptions>>,
  None<Faults<game.DuelOptions>>,
  None<Faults<game.Player>>,
  None<Faults<Exclude<game.Answer, string>>>,
  None<Faults<engine.Round>>,
]

// @ts-expect-error The check finds a prop that refuses `undefined`.
export type Caught = None<Faults<{ max?: number }>>
