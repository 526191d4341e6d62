import { download } from '../../shell/download'
import { MOST_QUESTIONS, nameOf, reviveQuizDraft, type QuizDraft } from './quiz-draft'

const FORMAT = 'gg-quiz'
const VERSION = 2
/** Fifty of the largest photos fit in this. */
const MOST_BYTES = 40_000_000

/** Why a file gives no quiz. */
export type QuizFileFault = 'not-a-quiz' | 'damaged' | 'newer' | 'too-large' | { tooMany: number }

/** Downloads a quiz as it was typed, with its photos. */
export function saveQuizFile(draft: QuizDraft): void {
  const name =
    nameOf(draft)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.slice(0, 6)
      .join('-') ?? 'quiz'
  const text = JSON.stringify({ format: FORMAT, version: VERSION, draft }, null, 2)
  download(`${name}.quiz.json`, 'application/json', text)
}

/** The quiz in a file that `saveQuizFile` wrote, in this release or an earlier one. */
export async function readQuizFile(file: File): Promise<QuizDraft | QuizFileFault> {
  if (file.size > MOST_BYTES) return 'too-large'
  const text = await file.text().catch(() => '')
  if (!text.includes(`"${FORMAT}"`)) return 'not-a-quiz'
  try {
    const { format, version, draft } = JSON.parse(text)
    if (format !== FORMAT) return 'not-a-quiz'
    if (version > VERSION) return 'newer'
    const count = Array.isArray(draft.questions) ? draft.questions.length : 0
    if (count > MOST_QUESTIONS) return { tooMany: count }
    return (version >= 1 && reviveQuizDraft(draft)) || 'damaged'
  } catch {
    return 'damaged'
  }
}
