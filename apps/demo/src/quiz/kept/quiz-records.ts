// Format 2 of docs/storage.md. A quiz is split into records, so that a key writes one question.
import { checksumOf } from '../../share/checksum'
import { type KeptQuiz, type Removed } from './kept-quiz'
import { isPhoto, reviveQuizDraft, type QuestionDraft, type QuizDraft } from './quiz-draft'

const VERSION = 2

/** Why what is stored gives no quiz. */
export type RecordFault = 'damaged' | 'newer'

/** Values by name. */
export type Records = Map<string, unknown>

/** `data:` addresses by name. */
export type Photos = Map<string, string>

type QuestionRecord = Omit<QuestionDraft, 'picture'> & { picture: string | { photo: string } }

interface Head extends Omit<KeptQuiz, 'draft' | 'removed'> {
  readonly version: number
  readonly entries: Omit<QuizDraft, 'questions'>
}

/** The name of a photo that is known, or else a name made from its content. */
function nameOfPhoto(address: string, known: Photos): string {
  for (const [name, each] of known) if (each === address) return name
  return `${checksumOf(address)}-${address.length}`
}

/** The records of a quiz, and the photos that they name. */
export function toRecords(quiz: KeptQuiz, known: Photos): { records: Records; photos: Photos } {
  const photos: Photos = new Map()
  function pack(question: QuestionDraft): QuestionRecord {
    if (!isPhoto(question.picture)) return question
    const photo = nameOfPhoto(question.picture, known)
    photos.set(photo, question.picture)
    return { ...question, picture: { photo } }
  }

  const { draft, removed, ...state } = quiz
  const { questions, ...entries } = draft
  const records: Records = new Map()
  records.set('head', { version: VERSION, ...state, entries } satisfies Head)
  records.set(
    'order',
    questions.map(({ id }) => id),
  )
  for (const question of questions) records.set(`question:${question.id}`, pack(question))
  records.set(
    'removed',
    removed.map((item) => ({ ...item, question: pack(item.question) })),
  )
  return { records, photos }
}

/** The quiz that `toRecords` wrote. */
export function fromRecords(
  records: Records,
  photoNamed: (name: string) => string | undefined,
): KeptQuiz | RecordFault {
  function revive(entries: Head['entries'], packed: QuestionRecord[]): QuizDraft {
    const questions = packed.map(({ picture, ...question }) => ({
      ...question,
      picture: typeof picture === 'string' ? picture : photoNamed(picture.photo)!,
    }))
    const isWhole = entries && questions.every(({ picture }) => picture !== undefined)
    const draft = isWhole && reviveQuizDraft({ ...entries, questions })
    if (!draft) throw new TypeError('The records hold no draft.')
    return draft
  }

  try {
    const { version, entries, ...state } = records.get('head') as Head
    if (version !== VERSION) return version > VERSION ? 'newer' : 'damaged'
    const order = records.get('order') as string[]
    const questions = order.map((id) => records.get(`question:${id}`) as QuestionRecord)
    const removed = (records.get('removed') as Removed[]).map((item) => ({
      ...item,
      question: revive(entries, [item.question]).questions[0]!,
    }))
    return { ...state, draft: revive(entries, questions), removed }
  } catch {
    return 'damaged'
  }
}

/** The quiz in a record of format 1, which holds a whole draft. */
export function fromVersion1(record: unknown): KeptQuiz | RecordFault {
  const { version, at, draft } = Object(record)
  if (version > 1) return 'newer'
  const revived = version === 1 && reviveQuizDraft(draft)
  if (!revived) return 'damaged'
  // Every tab must give a question the same id, but not after an old tab has moved the questions.
  const questions = revived.questions.map((question, index) => ({
    ...question,
    id: `${Number(at).toString(36)}-${index}`,
  }))
  return { draft: { ...revived, questions }, removed: [], at }
}
