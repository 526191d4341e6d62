import type { NumberRange } from '@engine/range'
import { span } from './game'
import type { Label } from '../words'

/** The words of `PredictionInput`. */
export interface PredictionLabels {
  /** The name of the field. */
  predictionField: string
  /** Takes the counts that may be predicted. */
  predictionNote: Label<NumberRange>
  predictButton: string
}

export const predictionLabels: PredictionLabels = {
  predictionField: 'Your prediction',
  predictionNote: (counts, n) => `How many guesses will you need, ${span(counts, n)}?`,
  predictButton: 'Predict',
}
