import { chartLabels, type ChartLabels } from './labels/chart'
import { duelLabels, type DuelLabels } from './labels/duel'
import { gridLabels, type GridLabels } from './labels/grid'
import { lineLabels, type LineLabels } from './labels/line'
import { mindReaderLabels, type OwnMindReaderLabels } from './labels/mind-reader'
import { predictionLabels, type PredictionLabels } from './labels/prediction'
import { recordsLabels, type RecordsLabels } from './labels/records'
import { reviewLabels, type ReviewLabels } from './labels/review'
import { rulesLabels, type RulesLabels } from './labels/rules'

/** A whole language. It fits the `labels` of every hook and component. */
export interface Labels
  extends
    ChartLabels,
    DuelLabels,
    GridLabels,
    LineLabels,
    OwnMindReaderLabels,
    PredictionLabels,
    RecordsLabels,
    ReviewLabels,
    RulesLabels {
  /** Which of our languages this is, so that `react-guess-game/online` can add its own words. */
  language?: string
}

/** English, which is also the default. */
export const en: Labels = {
  language: 'en',
  ...chartLabels,
  ...duelLabels,
  ...gridLabels,
  ...lineLabels,
  ...mindReaderLabels,
  ...predictionLabels,
  ...recordsLabels,
  ...reviewLabels,
  ...rulesLabels,
}
