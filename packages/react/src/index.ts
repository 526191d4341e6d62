export type { NumberRange } from '@engine/range'
export type { Round, Standing, Turn, Verdict } from '@engine/round'
export type { Rules } from '@engine/rules'

export type { Format, Label } from './language/words'

export type { GameLabels, HistoryLabels } from './game/labels'
export type { Answer, Game, GuessGameOptions, Judge, Message, Problem, Result } from './game/types'
export { useGuessGame } from './game/use-guess-game'

export { Feedback, type FeedbackProps } from './components/feedback'
export { GuessGame, type GuessGameProps } from './components/guess-game'
export { GuessHistory, type GuessHistoryProps } from './components/guess-history'
export { GuessInput, type GuessInputProps } from './components/guess-input'
export { RestartButton, type RestartButtonProps } from './components/restart-button'
