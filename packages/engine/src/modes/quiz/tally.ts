// Places and totals. They follow from the guesses, so a corrected answer changes all of them.
import type { Question } from '../../quiz'
import { rankGuesses, scorerFor, withPlaces, type Scoring } from '../../scoring'
import { spreadOf, type Spread } from '../../spread'
import { oncePerRoom } from '../once-per-room'
import type { QuizStanding, RankedGuess } from './protocol'
import { guessOf, type QuizRoom } from './state'

/** A ranking, and each player's row in it. */
export interface Ranking<Row> {
  readonly rows: readonly Row[]
  readonly byId: ReadonlyMap<string, Row>
}

export interface Tally extends Ranking<RankedGuess> {
  readonly spread: Spread
  readonly crowdBeat: number
}

/** A question that has been revealed always has its secret. */
export const scoringOf = (question: Question): Scoring => ({
  ...question,
  secret: question.secret!,
})

const rankingOf = <Row extends { id: string }>(rows: Row[]): Ranking<Row> => ({
  rows,
  byId: new Map(rows.map((row) => [row.id, row])),
})

export const tallyOf = oncePerRoom(({ state, seats }: QuizRoom, index): Tally => {
  const question = scoringOf(state.quiz.questions[index]!)
  const entries = seats.flatMap((seat) => {
    const guess = guessOf(seat, index)
    const isSlip = seat.part?.slips?.includes(index) || undefined
    return guess === undefined ? [] : { id: seat.id, name: seat.name, guess, isSlip }
  })
  const rows = rankGuesses(entries, question)
  const guesses = entries.map(({ guess }) => guess)
  const spread = spreadOf(guesses, question.secret)
  const crowdDistance = Math.abs((spread.crowd ?? 0) - question.secret)
  const crowdBeat = rows.filter(({ distance }) => distance > crowdDistance).length
  return { ...rankingOf(rows), spread, crowdBeat }
})

/** Totals over the questions that have been revealed. Who guessed at none of them has no place. */
export const standingsOf = oncePerRoom(({ state, seats }: QuizRoom): Ranking<QuizStanding> => {
  const revealed = [...state.stages.keys()].filter((index) => state.stages[index] === 'revealed')
  const scorers = revealed.map((index) => scorerFor(scoringOf(state.quiz.questions[index]!)))
  const totals = seats.flatMap((seat) => {
    let points: number | undefined
    revealed.forEach((index, at) => {
      const guess = guessOf(seat, index)
      if (guess !== undefined) points = (points ?? 0) + scorers[at]!(guess)
    })
    return points === undefined ? [] : { id: seat.id, name: seat.name, points }
  })
  return rankingOf(withPlaces(totals, ({ points }) => -points))
})
