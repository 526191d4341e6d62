import type { NumberRange } from '@engine/range'
import type { Label } from '../words'
import { guesses, span, type HistoryLabels } from './game'
import type { LineLabels } from './line'

/** The mind reader's own words. */
export interface OwnMindReaderLabels {
  /** Before the first answer. `most` is the guesses that always suffice. */
  thinkOfNumber?: Label<{ range: NumberRange; most: number }>
  isIt?: Label<number>
  higherButton?: string
  lowerButton?: string
  correctButton?: string
  takeBackButton?: string
  startOverButton?: string
  confirmStartOver?: string
  confirmStartOverButton?: string
  keepAnswersButton?: string
  yourNumber?: Label<number>
  foundIn?: Label<number>
  noneLeft?: string
  /** An earlier answer, which a later one contradicts. */
  saidHigher?: Label<number>
  saidLower?: Label<number>
  lowestAllowed?: Label<number>
  highestAllowed?: Label<number>
  /** Takes the text of the button that had been pressed. */
  takenBack?: Label<string>
}

/** The words of `useMindReader` and `MindReader`, with those of its line and its history. */
export interface MindReaderLabels
  extends OwnMindReaderLabels, Partial<HistoryLabels>, Partial<LineLabels> {}

export const mindReaderLabels: Required<OwnMindReaderLabels> = {
  thinkOfNumber: ({ range, most }, n, a = n) =>
    `Think of a number ${span(range, a)}. I will need at most ${guesses(most, n)}.`,
  isIt: (guess, n, a = n) => `Is it ${a(guess)}?`,
  higherButton: 'Higher',
  lowerButton: 'Lower',
  correctButton: 'Correct',
  takeBackButton: 'Take back',
  startOverButton: 'Start over',
  confirmStartOver: 'Start over? All your answers will go.',
  confirmStartOverButton: 'Yes, start over',
  keepAnswersButton: 'Keep playing',
  yourNumber: (secret, n, a = n) => `Your number is ${a(secret)}!`,
  foundIn: (count, n) => `I found it in ${guesses(count, n)}.`,
  noneLeft: 'That leaves no number.',
  saidHigher: (guess, n, a = n) => `You said that it is higher than ${a(guess)}.`,
  saidLower: (guess, n, a = n) => `You said that it is lower than ${a(guess)}.`,
  lowestAllowed: (min, n, a = n) => `The lowest number allowed is ${a(min)}.`,
  highestAllowed: (max, n, a = n) => `The highest number allowed is ${a(max)}.`,
  takenBack: (answer) => `You took back “${answer}”.`,
}
