import { chartLabels, type ChartLabels } from './labels/chart'
import { gridLabels, type GridLabels } from './labels/grid'
import { lineLabels, type LineLabels } from './labels/line'
import { mindReaderLabels, type OwnMindReaderLabels } from './labels/mind-reader'
import { predictionLabels, type PredictionLabels } from './labels/prediction'
import { recordsLabels, type RecordsLabels } from './labels/records'
import { reviewLabels, type ReviewLabels } from './labels/review'
import { roomLabels, type RoomLabels } from './labels/room'
import { rulesLabels, type RulesLabels } from './labels/rules'

/** A whole language. It fits the `labels` of every hook and component. */
export interface Labels
  extends
    ChartLabels,
    GridLabels,
    LineLabels,
    OwnMindReaderLabels,
    PredictionLabels,
    RecordsLabels,
    ReviewLabels,
    RoomLabels,
    RulesLabels {
  alreadyRuledOut: ReviewLabels['alreadyRuledOut']
}

/** English, which is also the default. */
export const en: Labels = {
  ...chartLabels,
  ...gridLabels,
  ...lineLabels,
  ...mindReaderLabels,
  ...predictionLabels,
  ...recordsLabels,
  ...reviewLabels,
  ...roomLabels,
  ...rulesLabels,
} satisfies Required<Labels>
