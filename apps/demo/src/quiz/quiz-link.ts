// Format 1 of docs/demo.md. People keep these links, so a change needs a new version.
import { checkQuiz, type Question, type Quiz } from 'react-guess-game/engine'
import { isPictureAddress } from '../puzzle/picture-address'
import { makePackedQuery, parsePackedQuery, type LinkFault } from '../share/packed-link'

const VERSION = '1'
// Values without their names make a shorter link, which is easier to scan.
const MEMBERS = [
  'question',
  'secret',
  'min',
  'max',
  'amount',
  'explanation',
  'picture',
  'overLoses',
  'zeroAt',
] as const

type Packed = [title: string | null, ...questions: unknown[][]]

const hasOwnPhoto = ({ picture }: Question): boolean => !!picture && !isPictureAddress(picture.src)

function packQuestion(question: Question): unknown[] {
  const linked = hasOwnPhoto(question) ? { ...question, picture: undefined } : question
  const values = MEMBERS.map((member) => linked[member])
  while (values.at(-1) === undefined) values.pop()
  return values
}

function unpackQuestion(values: unknown[]): Question {
  const members = MEMBERS.map((member, index) => [member, values[index] ?? undefined])
  return Object.fromEntries(members) as Question
}

/** The route that plays a quiz alone. Uploaded photos are left out. */
export const makeQuizRoute = ({ title, questions }: Quiz): string =>
  `/quiz/play?${makePackedQuery(VERSION, [title, ...questions.map(packQuestion)])}`

function reviveQuiz([title, ...packed]: Packed): Quiz | null {
  const quiz = { title: title ?? undefined, questions: packed.map(unpackQuestion) }
  const isPlayable = (question: Question): boolean =>
    question.secret !== undefined && !hasOwnPhoto(question)
  return !checkQuiz(quiz) && quiz.questions.every(isPlayable) ? quiz : null
}

/** The quiz in a link's query, or why there is none. */
export const parseQuizQuery = (query: string): Quiz | LinkFault =>
  parsePackedQuery(query, [VERSION], reviveQuiz)
