import { assertValid } from './assert'
import type { Question } from './quiz'

/** What a guess is scored against: a question with its secret, whose wording may be left out. */
export type Scoring = Omit<Question, 'question'> & {
  readonly secret: number
  readonly question?: string | undefined
}

/** How one guess did among the others. */
export interface Rank {
  readonly distance: number
  readonly points: number
  /** From 1, and shared by equal distances. `null` for a guess that went over, with `overLoses`. */
  readonly place: number | null
}

/** The distance that scores nothing, as a fraction of whole numbers so that it is never rounded. */
function zeroAtOf({ zeroAt, min, max, secret }: Scoring): [numerator: number, denominator: number] {
  if (typeof zeroAt === 'number') return [zeroAt, 1]
  if (zeroAt) return [Math.round(parseFloat(zeroAt) * 100) * Math.abs(secret), 10_000]
  if (min !== undefined && max !== undefined) return [max - min, 2]
  return [Math.abs(secret), 1]
}

export const isOver = (guess: number, { overLoses, secret }: Scoring): boolean =>
  !!overLoses && guess > secret

/** Below this a plain number divides exactly enough, and a room's 250,000 scores need its speed. */
const EXACT_BELOW = 2 ** 45

/** Gives the function that scores each guess at one question. */
export function scorerFor(question: Scoring): (guess: number) => number {
  const [zeroAt, scale] = zeroAtOf(question)
  const { secret, overLoses } = question
  return (guess) => {
    if (guess === secret) return 100
    const margin = zeroAt - Math.abs(guess - secret) * scale
    if (margin <= 0 || (overLoses && guess > secret)) return 0
    if (zeroAt < EXACT_BELOW) return Math.floor((100 * margin) / zeroAt)
    return Number((100n * BigInt(margin)) / BigInt(zeroAt))
  }
}

/** From 0 to 100. Points fall evenly with the distance, and only the answer itself gets 100. */
export function scoreGuess(guess: number, question: Scoring): number {
  assertValid(Number.isInteger(guess), 'guess', guess, 'a whole number')
  assertValid(Number.isInteger(question.secret), 'secret', question.secret, 'a whole number')
  return scorerFor(question)(guess)
}

/** Sorts by `cost`, lowest first. Equal costs share a place, and the next is skipped: 1, 1, 3. */
export function withPlaces<Entry>(
  entries: readonly Entry[],
  cost: (entry: Entry) => number,
): (Entry & { place: number })[] {
  const sorted = [...entries].sort((a, b) => cost(a) - cost(b))
  let place = 1
  return sorted.map((entry, index) => {
    if (cost(entry) !== cost(sorted[place - 1]!)) place = index + 1
    return { ...entry, place }
  })
}

/** The entries by place, and then those who went over. Entries that tie keep their order. */
export function rankGuesses<Entry extends { guess: number }>(
  entries: readonly Entry[],
  question: Scoring,
): (Entry & { distance: number; points: number; place: number | null })[] {
  const scored = entries.map((entry) => ({
    ...entry,
    distance: Math.abs(entry.guess - question.secret),
    points: scoreGuess(entry.guess, question),
  }))
  const counted = scored.filter(({ guess }) => !isOver(guess, question))
  const over = scored.filter(({ guess }) => isOver(guess, question))
  over.sort((a, b) => a.distance - b.distance)
  return [
    ...withPlaces(counted, ({ distance }) => distance),
    ...over.map((entry) => ({ ...entry, place: null })),
  ]
}
