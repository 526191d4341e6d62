import { checkQuiz, type Distance, type Question } from 'react-guess-game/engine'
import { decimalMarkOf } from '../../puzzle/decimal-mark'
import { isPictureAddress } from '../../puzzle/picture-address'
import type { Words } from '../../words/language'
import { isPhoto, type QuestionDraft } from '../kept/quiz-draft'
import { boundsNeededFor } from '../numbers/bounds'
import { LARGEST, readWritten, wholeIn } from '../numbers/read-written'
import { readNumbers } from '../numbers/read-numbers'

/** What is wrong with each entry, as a sentence. */
export type QuestionProblems = Partial<Record<keyof QuestionDraft, string>>

/** A question as it was understood, or what is wrong with it. */
export interface QuestionReading {
  /** `null` while there is a problem. An empty answer is none: it leaves `secret` out. */
  readonly question: Question | null
  readonly problems: QuestionProblems
}

const wrong = (problems: QuestionProblems): QuestionReading => ({ question: null, problems })

/** `null` for text that is no distance in the question's amount. */
function readDistance(
  text: string,
  { amount }: Pick<Question, 'amount'>,
  locale: string,
): Distance | null {
  const written = readWritten(text, locale, decimalMarkOf(locale))
  if (typeof written === 'string') return null
  // In a question about a percentage, "5%" is five of its points.
  const isShare = written.unit.unit === 'percent' && amount?.unit !== 'percent'
  return isShare ? `${written.value / 10 ** written.decimals}%` : wholeIn(written, amount)
}

function problemsFromEngine(question: Question, { site }: Words): QuestionProblems | null {
  const { fixes } = site.spreadsheet
  const fault = checkQuiz({ questions: [{ ...question, min: question.min ?? -LARGEST }] })
  if (!fault) return null
  const byField: Record<string, QuestionProblems> = {
    question: { question: question.question ? fixes['long-question'] : site.quizMaker.noQuestion },
    secret: { answer: fixes['outside-bounds'] },
    min: { lowest: fixes['bounds-reversed'] },
    max: { highest: fixes['bounds-reversed'] },
    amount: { unit: fixes['not-a-unit'] },
    picture: { pictureAlt: fixes['long-question'] },
    explanation: { explanation: fixes['long-explanation'] },
    zeroAt: { zeroAt: site.quizMaker.badZeroAt },
  }
  return byField[fault.field.split('.')[2]!] ?? { question: fault.mustBe }
}

/** Reads a question's entries as a spreadsheet's cells are read. It stops at the first problem. */
export function readQuestion(draft: QuestionDraft, words: Words): QuestionReading {
  const { site, locale } = words
  const reading = { locale, decimalMark: decimalMarkOf(locale) }
  const leastDecimals = draft.answer.trim() ? 0 : Number(draft.decimals)
  const read = readNumbers((column) => draft[column], reading, leastDecimals)
  if ('code' in read) return wrong({ [read.column]: site.spreadsheet.fixes[read.code] })

  const zeroAt = draft.zeroAt.trim() ? readDistance(draft.zeroAt, read.numbers, locale) : undefined
  if (zeroAt === null) return wrong({ zeroAt: site.quizMaker.badZeroAt })
  const src = draft.picture.trim()
  if (src && !isPhoto(src) && !isPictureAddress(src))
    return wrong({ picture: site.puzzleForm.badPicture })

  const question: Question = {
    question: draft.question.trim(),
    ...read.numbers,
    zeroAt,
    overLoses: draft.overLoses || undefined,
    explanation: draft.explanation.trim() || undefined,
    picture: src ? { src, alt: draft.pictureAlt.trim() || site.quizMaker.usualAlt } : undefined,
  }
  const problems = problemsFromEngine(question, words)
  if (problems) return wrong(problems)
  const needed = boundsNeededFor(question)
  if (needed)
    return wrong({ [question.min === undefined ? 'lowest' : 'highest']: site.quizMaker[needed] })
  // With no lowest guess given it is 0, which a highest guess of 0 does not exceed.
  if (checkQuiz({ questions: [question] }))
    return wrong({ highest: site.spreadsheet.fixes['bounds-reversed'] })
  return { question, problems: {} }
}
