export type { Amount } from '@engine/amount'
export type { Closeness, Distance, Heat } from '@engine/closeness'
export type { Skill } from '@engine/computer'
export type { Picture, Puzzle } from '@engine/puzzle'
export type { NumberRange } from '@engine/range'
export type { Result } from '@engine/result'
export type { Round, Standing, Turn, Verdict } from '@engine/round'
export type { Rules } from '@engine/rules'

// A round
export type { Message, MessageParts } from '@core/message'
export type { Answer, Game, GuessGameOptions, Judge, Problem } from '@core/round/types'
export { useGuessControls, type GuessControls } from './controls/use-guess-controls'
export { useGuessGame } from './hooks/use-guess-game/use-guess-game'

export { Feedback, type FeedbackProps } from './components/feedback/feedback'
export { GameReview, type GameReviewProps } from './components/game-review/game-review'
export { GiveUpButton, type GiveUpButtonProps } from './components/give-up-button/give-up-button'
export { GuessGame, type GuessGameProps } from './components/guess-game/guess-game'
export { GuessHistory, type GuessHistoryProps } from './components/guess-history/guess-history'
export { GuessInput, type GuessInputProps } from './components/guess-input/guess-input'
export { NumberGrid, type NumberGridProps } from './components/number-grid/number-grid'
export { NumberLine, type NumberLineProps } from './components/number-line/number-line'
export {
  PredictionInput,
  type PredictionInputProps,
} from './components/prediction-input/prediction-input'
export { RestartButton, type RestartButtonProps } from './components/restart-button/restart-button'

// Choosing the rules
export { readNumber, type NumberReading } from '@core/read-number'
export { RulesForm, type RulesFormProps } from './components/rules-form/rules-form'

// A duel
export type { Duel, DuelOptions, DuelResult, Player } from '@core/duel/types'
export { GuessDuel, type GuessDuelProps } from './components/guess-duel/guess-duel'
export { useGuessDuel } from './hooks/use-guess-duel/use-guess-duel'

// The mind reader
export type { MindReaderOptions, MindReading } from '@core/mind-reader/types'
export { MindReader, type MindReaderProps } from './components/mind-reader/mind-reader'
export { useMindReader } from './hooks/use-mind-reader/use-mind-reader'

// Records
export { maxImportBytes } from '@core/records/format'
export type { Board, RecordBook } from '@core/records/types'
export { GuessChart, type GuessChartProps } from './components/guess-chart/guess-chart'
export { RecordsTable, type RecordsTableProps } from './components/records-table/records-table'
export { useRecords } from './hooks/use-records/use-records'

// A site's own controls
export { ignoreDoublePresses } from './controls/ignore-double-presses'

// Words
export type { ChartLabels } from '@core/language/labels/chart'
export type { DuelLabels } from '@core/language/labels/duel'
export type { GameLabels, HistoryLabels } from '@core/language/labels/game'
export type { GiveUpLabels } from '@core/language/labels/give-up'
export type { GridLabels } from '@core/language/labels/grid'
export type { LineLabels } from '@core/language/labels/line'
export type { MindReaderLabels } from '@core/language/labels/mind-reader'
export type { PredictionLabels } from '@core/language/labels/prediction'
export type { RecordsLabels } from '@core/language/labels/records'
export type { Account, ReviewLabels } from '@core/language/labels/review'
export type { RulesLabels } from '@core/language/labels/rules'
export type { Format, Label, WriteAmount } from '@core/language/words'
