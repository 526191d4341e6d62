import type { Label } from '../words'
import { questionLabels, type QuestionLabels } from './question'
import { seatingLabels, type SeatingLabels } from './seating'

/** The words of `useQuizRoom` and `QuizRoom`. */
export interface QuizRoomLabels extends SeatingLabels, QuestionLabels {
  guessWasLate?: string
  /** Takes the question's number. */
  lateForQuestion?: Label<number>
  questionChanged?: string
  alreadyGuessed?: string
  answerNeeded?: string
  decimalsFixed?: string
  /** Takes the most characters. */
  replyTooLong?: Label<number>
  badPin?: string
  wrongPin?: string
  photoRefused?: string
  roomDeleted?: string
}

export const quizRoomLabels: Required<QuizRoomLabels> = {
  ...seatingLabels,
  ...questionLabels,
  guessWasLate: 'Guessing has closed, so that guess came too late.',
  lateForQuestion: (number, n) => `Your last guess at question ${n(number)} came too late.`,
  questionChanged: 'The host has just changed this question. Read it again, and then guess.',
  alreadyGuessed: 'Somebody with that name has already guessed.',
  answerNeeded: 'Give the answer first.',
  decimalsFixed: 'Somebody has guessed, so the decimals cannot change.',
  replyTooLong: (most, n) => `Type at most ${n(most)} characters.`,
  badPin: 'Choose a PIN of 4 to 12 digits.',
  wrongPin: 'That is not the PIN.',
  photoRefused: 'That photo could not be kept.',
  roomDeleted: 'The room has been deleted.',
}
