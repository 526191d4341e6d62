import { useEffect, useState, type ReactElement } from 'react'
import { Link } from 'wouter'
import { useWords } from '../../words/language'
import { nameOf } from './quiz-draft'
import { dropQuiz, keepQuiz, listQuizzes, type KeptQuiz } from './quiz-storage'
import { makeQuiz } from './use-kept-quiz'

function Row({ id, draft }: KeptQuiz): ReactElement {
  const words = useWords().site.quiz
  const [isDeleted, setDeleted] = useState(false)
  const name = nameOf(draft) || words.untitled

  async function toggle(): Promise<void> {
    if (!isDeleted) return dropQuiz(id).then(() => setDeleted(true))
    // If storage will not take it back, the maker still has it, and offers to save it to a file.
    await keepQuiz(id, draft).then(
      () => setDeleted(false),
      () => makeQuiz(draft),
    )
  }

  return (
    <li>
      {isDeleted ? (
        <s dir="auto">{name}</s>
      ) : (
        <Link href={`/quiz/make/${id}`}>
          <strong dir="auto">{name}</strong>{' '}
          <span className="muted">{words.questions(draft.questions.length)}</span>
        </Link>
      )}
      <button
        type="button"
        className="bare"
        aria-label={`${isDeleted ? words.bringBack : words.delete}: ${name}`}
        onClick={toggle}
      >
        {isDeleted ? words.bringBack : words.delete}
      </button>
    </li>
  )
}

/** The quizzes in this browser. One that is deleted can be brought back until the screen is left. */
export function KeptQuizzes(): ReactElement | null {
  const words = useWords().site.quiz
  const [quizzes, setQuizzes] = useState<KeptQuiz[]>([])
  // Blocked storage holds no quizzes, and the maker warns of it.
  useEffect(() => void listQuizzes().then(setQuizzes, () => setQuizzes([])), [])
  if (!quizzes.length) return null
  return (
    <section className="settings">
      <h2>{words.yours}</h2>
      <ul className="kept-quizzes">
        {quizzes.map((quiz) => (
          <Row key={quiz.id} {...quiz} />
        ))}
      </ul>
    </section>
  )
}
