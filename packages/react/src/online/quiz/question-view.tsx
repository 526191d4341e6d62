import { spaced } from '@core/message'
import { wordsFor } from '@core/online/quiz/question-words'
import { numberText } from '@core/online/quiz/room-text'
import { promptFor } from '@core/quiz/question-text'
import type { AskedQuestion } from '@engine/modes/quiz/protocol'
import type { ReactElement } from 'react'
import { QuestionPicture } from '../../components/question-picture'
import { Line } from '../seating/line'
import type { ScreenProps } from './screen'

/** A question to read, with no field. */
export function QuestionView({
  asked,
  room,
  words,
}: ScreenProps & { asked: AskedQuestion }): ReactElement {
  const { question, index, stage } = asked
  const prompt = stage === 'open' && promptFor(question, wordsFor(question, words))
  const note = spaced(numberText(index, room, words), prompt)
  return (
    <div className="gg-asked" data-stage={stage}>
      <p className="gg-asked-text" data-lead="" tabIndex={-1} dir="auto">
        {question.question}
      </p>
      <Line className="gg-note" text={note} />
      <QuestionPicture picture={question.picture} />
    </div>
  )
}
