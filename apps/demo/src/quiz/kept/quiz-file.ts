import { download } from '../../shell/download'
import { nameOf, reviveQuizDraft, type QuizDraft } from './quiz-draft'

const FORMAT = 'gg-quiz'
/** Fifty of the largest photos fit in this. */
const MOST_BYTES = 40_000_000

/** Why a file gives no quiz. */
export type QuizFileFault = 'not-a-quiz' | 'damaged' | 'newer' | 'too-large'

/** Downloads a quiz as it was typed, with its photos. */
export function saveQuizFile(draft: QuizDraft): void {
  const name =
    nameOf(draft)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.slice(0, 6)
      .join('-') ?? 'quiz'
  const text = JSON.stringify({ format: FORMAT, version: 1, draft }, null, 2)
  download(`${name}.quiz.json`, 'application/json', text)
}

/** The quiz in a file that `saveQuizFile` wrote. */
export async function readQuizFile(file: File): Promise<QuizDraft | QuizFileFault> {
  if (file.size > MOST_BYTES) return 'too-large'
  const text = await file.text().catch(() => '')
  if (!text.includes(`"${FORMAT}"`)) return 'not-a-quiz'
  try {
    const { version, draft } = JSON.parse(text)
    if (version > 1) return 'newer'
    return (version === 1 && reviveQuizDraft(draft)) || 'damaged'
  } catch {
    return 'damaged'
  }
}
