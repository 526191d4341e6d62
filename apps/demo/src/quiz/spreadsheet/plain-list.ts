// Questions and answers that are in no columns: on one line, or on alternate lines.
import { parseAnswer } from 'react-guess-game/engine'
import type { Row } from './table'

export const QUESTION_MARK = /[?\u061f\uff1f]/

// A bullet, "1." or "Q1:" before a question, and "A:" or "Answer:" before an answer.
const QUESTION_LABEL =
  /^(?:[-*\u2022]\s+|(?:\d{1,4}[.)]|(?:q|question|pregunta|frage) ?\d* ?[.:)])\s+)/i
const ANSWER_LABEL =
  /^(?:[-\u2013\u2014\u2022]\s+|[=:\u2192]\s*)?(?:(?:a|r|ans|answer|respuesta|r\u00e9ponse|antwort|\u0627\u0644\u062c\u0648\u0627\u0628) ?\d* ?(?::|[.)]\s)\s*)?/i

const AFTER_QUESTION_MARK = /^(.*[?\u061f\uff1f]["\u201d\u2019\u00bb]?)\s*([^,;|\s].*)$/s
// The number after a colon, a dash, an equals sign or the end of a sentence.
const AFTER_SIGN =
  /^(.*?\p{L}.*?)(?:[:.]\s+|\s+[-\u2013\u2014=\u2192]\s+)([-\u2212]?\p{Sc}?\p{Nd}.*)$/su

const LAST_WORDS = /[?\u061f\uff1f]([^?\u061f\uff1f]*)$/
// A sentence or a bracket at the start of a text. The full stop of 0.5 ends neither.
const REMARK = /^(?:\(([^()]+)\)[.:]?|((?:[^.:()]|\.\d)+)[.:](?=\s|$))/
const ROUNDING = /^(?:(?:answer|round|rounded) )?to the nearest \S+(?: \p{L}+)?$/iu
const IN_UNIT = /^(?:(?:(?:give (?:your|the) )?answer|responde|r\u00e9ponds) )?(?:in|en) (\D+)$/i

/** Whether a cell could be an answer, and is no question that starts with a number. */
export const isNumber = (cell: string): boolean =>
  /\p{Nd}/u.test(cell) && !QUESTION_MARK.test(cell) && parseAnswer(cell).ok

const bareAnswer = (text: string): string =>
  text.replace(ANSWER_LABEL, '').replace(/^[([](.*)[)\]]$/, '$1')

/**
 * The "Answer in metres." or "(to the nearest 10)" that a text starts with, or else nothing.
 * Other words may be the answer itself, as in "Eight. 2 points".
 */
function instructionIn(text: string): string {
  const [remark = '', bracket, sentence] = REMARK.exec(text) ?? []
  const words = (bracket ?? sentence ?? '').trim()
  const unit = IN_UNIT.exec(words)?.[1]
  const read = unit ? parseAnswer('1', { unit }) : undefined
  return ROUNDING.test(words) || (read?.ok && !read.numbers.amount?.suffix) ? remark : ''
}

/** The question and the answer of a line such as `How many keys has a piano? 88`. */
export function splitLine(line: string): [question: string, answer: string] | null {
  const pattern = QUESTION_MARK.test(line) ? AFTER_QUESTION_MARK : AFTER_SIGN
  const [, question = '', rest = ''] = pattern.exec(line) ?? []
  const instruction = instructionIn(rest)
  const answer = rest.slice(instruction.length).trim()
  return /\p{Nd}/u.test(answer) ? [`${question} ${instruction}`.trim(), bareAnswer(answer)] : null
}

/** Whether words that could be its answer follow a question, as in `How many legs? eight`. */
export function hasWordsAfter(question: string): boolean {
  const rest = LAST_WORDS.exec(question)?.[1]!.trim() ?? ''
  return /\p{L}/u.test(rest.slice(instructionIn(rest).length))
}

/** Gives rows of one cell each a question and an answer. */
export function readList(lines: readonly Row[]): Row[] {
  const rows: Row[] = []
  for (const { number, cells, numberCells } of lines) {
    const line = cells.find(Boolean)!
    const wording = line.replace(QUESTION_LABEL, '')
    const split = splitLine(wording)
    const last = rows.at(-1)
    const waiting = last?.cells.length === 1 ? last.cells[0]! : ''
    // Below a question, even a line that is no number is its answer, so that the row is named.
    const isAnswer =
      isNumber(bareAnswer(line)) ||
      (QUESTION_MARK.test(waiting) && !QUESTION_MARK.test(line) && !split)
    if (last && waiting && isAnswer) {
      rows[rows.length - 1] = {
        number: last.number,
        cells: [waiting, bareAnswer(line)],
        numberCells: numberCells?.length ? [1] : [],
      }
    } else rows.push({ number, cells: split ?? [wording] })
  }
  return rows
}
