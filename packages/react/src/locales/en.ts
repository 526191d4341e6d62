import { duelLabels, type DuelLabels } from '../duel/labels'
import { lineLabels, type LineLabels } from '../line/labels'
import { predictionLabels, type PredictionLabels } from '../prediction/labels'
import { recordsLabels, type RecordsLabels } from '../records/labels'
import { reviewLabels, type ReviewLabels } from '../review/labels'
import { rulesLabels, type RulesLabels } from '../rules/labels'

/** A whole language. It fits the `labels` of every hook and component. */
export interface Labels
  extends DuelLabels, LineLabels, PredictionLabels, RecordsLabels, ReviewLabels, RulesLabels {}

/** English, which is also the default. */
export const en: Labels = {
  ...duelLabels,
  ...lineLabels,
  ...predictionLabels,
  ...recordsLabels,
  ...reviewLabels,
  ...rulesLabels,
}
