// The sentences about one question, which a quiz in the page and a quiz room share.
import { styleOf } from '@engine/amount'
import type { Question } from '@engine/quiz'
import type { QuestionLabels } from '../language/labels/question'
import type { Words } from '../language/words'
import { spaced, type MessageParts } from '../message'
import { typingProblem, type Misreading } from '../read-input'
import type { Score } from './types'

const NEAR_POINTS = 80

/** What the guess is counted in, such as "kg" or "$ billion". It is empty for a plain number. */
function unitOf({ amount = {} }: Question, { format }: Words<QuestionLabels>): string {
  const written = format(100, {
    ...styleOf(amount),
    maximumFractionDigits: 0,
    minimumFractionDigits: 0,
  })
  return spaced(written.replace(/\p{Nd}+|\p{Cf}/gu, '').trim(), amount.suffix)
}

/** It names only the bounds that the question gives. With none, it names the unit. */
export function promptFor(question: Question, words: Words<QuestionLabels>): string {
  const { min, max, overLoses } = question
  const { say } = words
  const unit = unitOf(question, words)
  const bounds =
    (min ?? max) === undefined ? unit && say.guessIn(unit) : say.questionBounds({ min, max })
  return spaced(bounds, overLoses && say.doNotGoOver)
}

export function misreadingText(
  code: Misreading,
  question: Question,
  words: Words<QuestionLabels>,
): string {
  if (code !== 'out-of-range') return typingProblem(code, words, question.amount)
  return spaced(words.say.doesNotFit, promptFor(question, words))
}

/** A miss is told by how near it came, and is never called wrong. */
export function scoreMessage(
  score: Score,
  { overLoses }: Question,
  { say }: Words<QuestionLabels>,
): MessageParts {
  const { guess, secret, distance, points } = score
  const remark = say.pointsScored(points)
  if (!distance) return { headline: say.spotOn(guess), remark }
  const sayAway = points >= NEAR_POINTS ? say.onlyAway : say.farAway
  const headline = overLoses && guess > secret ? say.wentOver(score) : sayAway(score)
  return { headline, remark, detail: say.answerIs(secret) }
}
