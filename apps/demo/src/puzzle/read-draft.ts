import {
  readNumber,
  type Amount,
  type Distance,
  type NumberRange,
  type Picture,
  type Puzzle,
} from 'react-guess-game'
import { checkPuzzle, writeAmount } from 'react-guess-game/engine'
import type { Words } from '../words/language'
import { amountOf, PERCENT, PERCENT_SIGN, type Draft } from './draft'
import { isPictureAddress } from './picture-address'

const HUNDREDTHS_OF_A_PERCENT = { min: 0, max: 10_000 }

/** What is wrong with each entry, as a sentence. */
export type Problems = Partial<Record<keyof Draft, string>>

/** A draft's puzzle, or its problems. */
export interface DraftReading {
  /** `null` while there is a problem. An empty answer is none: it leaves `secret` out. */
  readonly puzzle: Puzzle | null
  readonly problems: Problems
  /** `null` while a bound is wrong. */
  readonly range: NumberRange | null
}

/** The engine says what a number may be when it is given none. */
const allowedFor = (name: 'min' | 'max' | 'maxGuesses', others?: Puzzle): NumberRange =>
  checkPuzzle({ ...others, [name]: NaN })!.allowed!

/** Reads every entry, so that each problem can show at its own field. */
export function readDraft(draft: Draft, { site, labels, locale }: Words): DraftReading {
  const words = site.puzzleForm
  const problems: Problems = {}
  if (checkPuzzle({ amount: { suffix: draft.suffix.trim() } })) problems.suffix = words.tooLong
  // The numbers can still be read without a suffix that is wrong.
  const amount = problems.suffix ? { ...amountOf(draft), suffix: undefined } : amountOf(draft)
  const isEmpty = (name: keyof Draft): boolean => !draft[name].trim()

  function read(name: keyof Draft, allowed: NumberRange, as?: Amount): number | undefined {
    const reading = readNumber(draft[name], { ...allowed, amount: as, labels, locale })
    if (reading.ok) return reading.value
    const [from, to] = [allowed.min, allowed.max].map((bound) => writeAmount(bound, locale, as))
    problems[name] = reading.code === 'out-of-range' ? words.between(from!, to!) : reading.text
    return undefined
  }

  const question = draft.question.trim()
  if (checkPuzzle({ question })) problems.question = words.longQuestion

  const widest = allowedFor('min')
  const min = read('min', widest, amount)
  const highest = allowedFor('max', { min: widest.min })
  const max = read('max', highest, amount)
  const hasBounds = min !== undefined && max !== undefined
  if (hasBounds && checkPuzzle({ min, max })) problems.max = words.biggerThan(words.min)
  const typedRange = hasBounds && !problems.max ? { min, max } : null
  const range = typedRange ?? { min: widest.min, max: highest.max }

  const secret = isEmpty('secret') ? undefined : read('secret', range, amount)
  const maxGuesses = isEmpty('maxGuesses') ? null : read('maxGuesses', allowedFor('maxGuesses'))

  let nearer: { name: 'win' | 'hot' | 'warm'; size: number; isShare: boolean } | undefined
  function readDistance(name: 'win' | 'hot' | 'warm'): Distance | undefined {
    if (isEmpty(name)) return undefined
    const isShare = PERCENT_SIGN.test(draft[name])
    const size = isShare
      ? read(name, HUNDREDTHS_OF_A_PERCENT, PERCENT)
      : read(name, { min: 0, max: Math.min(range.max - range.min, highest.max) }, amount)
    if (size === undefined) return undefined
    // Otherwise no guess could ever be given this word.
    if (nearer?.isShare === isShare && size <= nearer.size) {
      problems[name] = words.biggerThan(words[nearer.name])
    }
    nearer = { name, size, isShare }
    return isShare ? `${size / 100}%` : size
  }
  const closeness = {
    win: readDistance('win'),
    hot: readDistance('hot'),
    warm: readDistance('warm'),
  }

  function readPicture(): Picture | undefined {
    if (isEmpty('picture')) return undefined
    const picture = { src: draft.picture.trim(), alt: draft.pictureAlt.trim() }
    if (!isPictureAddress(picture.src)) problems.picture = words.badPicture
    else if (!picture.alt) problems.pictureAlt = words.noPictureAlt
    else if (checkPuzzle({ picture })) problems.pictureAlt = words.tooLong
    return picture
  }
  const picture = readPicture()

  const puzzle = { question, min, max, maxGuesses, secret, amount, closeness, picture }
  return { puzzle: Object.keys(problems).length ? null : puzzle, problems, range: typedRange }
}
