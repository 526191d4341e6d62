import type { QuizEntry, QuizView } from '@engine/modes/quiz/protocol'
import type { Question } from '@engine/quiz'
import { rankGuesses, withPlaces } from '@engine/scoring'
import type { QuizSheet, SheetCell, SheetRow } from './types'

const UNSCORED = { distance: null, points: null, place: null }

/** One question's cells, by the player's id. `question` has its secret only once it is revealed. */
function columnOf(
  entries: readonly QuizEntry[],
  index: number,
  question: Question | undefined,
): Map<string, SheetCell> {
  const given = entries.flatMap(({ id, guesses, slips }) => {
    const guess = guesses[index] ?? null
    return guess === null ? [] : { id, guess, isSlip: slips.includes(index) }
  })
  const secret = question?.secret
  const scored = secret === undefined ? given : rankGuesses(given, { ...question, secret })
  return new Map(scored.map(({ id, ...cell }) => [id, { ...UNSCORED, ...cell }]))
}

/** A phone number or an address is the same one with other spaces, dashes or capitals. */
const replyKey = (reply = ''): string =>
  reply
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s().-]/g, '')

function repeatedReplies(entries: readonly QuizEntry[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()]
  for (const key of entries.map(({ reply }) => replyKey(reply))) {
    if (key && seen.has(key)) repeated.add(key)
    seen.add(key)
  }
  return repeated
}

function inOrderOfPlaces(rows: SheetRow[], isContest: boolean): SheetRow[] {
  const hasPlace = ({ cells }: SheetRow): boolean =>
    cells.some((cell) => cell && (isContest ? cell.place : cell.points) !== null)
  const cost = ({ cells, points }: SheetRow): number => (isContest ? cells[0]!.distance! : -points)
  return [...withPlaces(rows.filter(hasPlace), cost), ...rows.filter((row) => !hasPlace(row))]
}

export function sheetOf(
  { questions }: QuizView,
  { quiz, entries }: NonNullable<QuizView['sheet']>,
): QuizSheet {
  const columns = quiz.questions.map((_, index) =>
    columnOf(entries, index, questions[index]?.question),
  )
  const repeated = repeatedReplies(entries)
  const rows = entries.map(({ id, name, reply = '' }): SheetRow => {
    const cells = columns.map((column) => column.get(id) ?? null)
    const points = cells.reduce((sum, cell) => sum + (cell?.points ?? 0), 0)
    return {
      id,
      name,
      reply,
      isReplyRepeated: repeated.has(replyKey(reply)),
      cells,
      points,
      place: null,
    }
  })
  return { quiz, rows: inOrderOfPlaces(rows, columns.length === 1) }
}
