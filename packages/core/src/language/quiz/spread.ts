// Apart from the quiz's other words, so that a site that draws no spread does not load these.
import { withEntryWords, type EntryWords } from '../entry-words'
import type { OwnSpreadLabels } from '../labels/spread'
import { arSpread } from './spread-ar'
import { esSpread } from './spread-es'
import { frSpread } from './spread-fr'

const SPREAD_WORDS: EntryWords<OwnSpreadLabels> = { es: esSpread, fr: frSpread, ar: arSpread }

/** A site's labels, with the spread's words in their language added. */
export const withSpreadWords = <Given extends object>(
  labels: Given | undefined,
): Given | undefined => withEntryWords(SPREAD_WORDS, labels)
