import { spaced } from '@core/message'
import { wordsFor } from '@core/online/quiz/question-words'
import { closingText, isFinished, openQuestions } from '@core/online/quiz/room-text'
import type { EntryInput } from '@core/online/quiz/types'
import type { OnlineProblem } from '@core/online/types'
import { useEffect, useState, type ReactElement } from 'react'
import { requestStatus } from '../seating/request-status'
import { EntryForm } from './forms/entry-form'
import { QuestionView } from './question-view'
import type { ScreenProps } from './screen'

interface VisitorProps extends ScreenProps {
  onEnter: (entry: EntryInput) => Promise<OnlineProblem | null>
}

/** For somebody who has not joined. In a contest they give their guess and their name at once. */
export function Visitor({ onEnter, ...screen }: VisitorProps): ReactElement {
  const { room, words, announce } = screen
  const { say } = words
  const [problem, setProblem] = useState<OnlineProblem | null>(null)
  const open = openQuestions(room)
  const isOwnPace = room.pace === 'own'
  const isClosed = isOwnPace ? !open.length : isFinished(room)
  const guessed = isOwnPace && room.count === 1 ? open : []
  // Homework's first question is not shown, since it would seem to be what the name field asks.
  const shown = room.count === 1 ? room.questions[0] : !isOwnPace && open[0]

  const request = requestStatus(room.request ?? undefined, problem, words)
  useEffect(() => {
    if (request) announce(request)
  }, [announce, request])

  async function enter(entry: EntryInput): Promise<OnlineProblem | null> {
    const refused = await onEnter(entry)
    setProblem(refused)
    return refused
  }

  // Who entered at the stall or on paper comes back as a visitor, to read the answer.
  const answer =
    shown &&
    shown.stage === 'revealed' &&
    wordsFor(shown.question, words).say.answerIs(shown.question.secret!)
  const note = spaced(request, isClosed ? say.guessingClosed : closingText(room, words), answer)
  return (
    <>
      {shown && !guessed.length && <QuestionView {...screen} asked={shown} />}
      {/* A finished live quiz keeps the form, since a name is how a pupil asks for their place back. */}
      {!(isClosed && isOwnPace) && (
        <EntryForm
          {...screen}
          questions={guessed}
          nameLabel={say.nameField}
          button={guessed.length ? say.sendEntryButton : say.joinButton}
          onSend={enter}
        />
      )}
      {note && (
        <p
          className={isClosed || request ? 'gg-room-status gg-quiz-lead' : 'gg-note'}
          tabIndex={-1}
          dir="auto"
        >
          {note}
        </p>
      )}
    </>
  )
}
