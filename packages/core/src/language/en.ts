import { duelLabels, type DuelLabels } from './labels/duel'
import { lineLabels, type LineLabels } from './labels/line'
import { predictionLabels, type PredictionLabels } from './labels/prediction'
import { recordsLabels, type RecordsLabels } from './labels/records'
import { reviewLabels, type ReviewLabels } from './labels/review'
import { rulesLabels, type RulesLabels } from './labels/rules'

/** A whole language. It fits the `labels` of every hook and component. */
export interface Labels
  extends DuelLabels, LineLabels, PredictionLabels, RecordsLabels, ReviewLabels, RulesLabels {
  alreadyRuledOut: ReviewLabels['alreadyRuledOut']
}

/** English, which is also the default. */
export const en: Labels = {
  ...duelLabels,
  ...lineLabels,
  ...predictionLabels,
  ...recordsLabels,
  ...reviewLabels,
  ...rulesLabels,
} satisfies Required<Labels>
