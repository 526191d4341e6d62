export type { Skill } from '@engine/computer'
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

export type { LineLabels } from './line/labels'
export { NumberLine, type NumberLineProps } from './line/number-line'

export type { PredictionLabels } from './prediction/labels'
export { PredictionInput, type PredictionInputProps } from './prediction/prediction-input'

export type { RulesLabels } from './rules/labels'
export { RulesForm, type RulesFormProps } from './rules/rules-form'

export { GuessDuel, type GuessDuelProps } from './duel/guess-duel'
export type { DuelLabels } from './duel/labels'
export type { Duel, DuelOptions, DuelResult, Player } from './duel/types'
export { useGuessDuel } from './duel/use-guess-duel'

export type { RecordsLabels } from './records/labels'
export { RecordsTable, type RecordsTableProps } from './records/records-table'
export type { Board, RecordBook } from './records/types'
export { useRecords } from './records/use-records'

export { GameReview, type GameReviewProps } from './review/game-review'
export type { Account, ReviewLabels } from './review/labels'
