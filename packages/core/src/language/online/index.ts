import { withEntryWords, type EntryWords } from '../entry-words'
import type { OnlineLabels } from '../labels/room'
import { arOnline } from './ar'
import { esOnline } from './es'
import { frOnline } from './fr'

const ONLINE_WORDS: EntryWords<OnlineLabels> = { es: esOnline, fr: frOnline, ar: arOnline }

/** A site's labels, with the online words of their language added. */
export const withOnlineWords = <Given extends object>(
  labels: Given | undefined,
): Given | undefined => withEntryWords(ONLINE_WORDS, labels)
