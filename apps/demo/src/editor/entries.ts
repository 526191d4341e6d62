import type { AnswerChoices, Question } from 'react-guess-game/engine'

/** What a question counts. */
export type Style = Pick<Question, 'amount' | 'year' | 'guessDecimals'>

/** The entries that a puzzle and a quiz's question have in common, before anything is typed. */
export const NEW_ENTRIES = {
  question: '',
  answer: '',
  unit: '',
  lowest: '',
  highest: '',
  /** An `https` address, or a photo as a `data:` address. */
  picture: '',
  pictureAlt: '',
  /** The locale that the numbers were typed in, so that `$` and `1.250` mean the same in any browser. */
  locale: '',
  /** The reading that the maker picked, where the answer has two. */
  choices: {} as AnswerChoices,
  /** What a question counted before it came to the editor. It holds until the answer, the unit or what the wording says of them changes. */
  style: null as Style | null,
}

/** A question's entries as they were typed, right or wrong. */
export type Entries = typeof NEW_ENTRIES

/** What is wrong with each entry, as a sentence. */
export type Problems<Draft = Entries> = Partial<Record<keyof Draft, string>>

export const isPhoto = (address: string): boolean => address.startsWith('data:image/')
