import { spaced } from '@core/message'
import { wordsFor } from '@core/online/quiz/question-words'
import { numberText } from '@core/online/quiz/room-text'
import { promptFor } from '@core/quiz/question-text'
import type { AskedQuestion } from '@engine/modes/quiz/protocol'
import type { ReactElement } from 'react'
import type { ScreenProps } from '../screen'
import { Field, type FieldProps } from '../../seating/forms/field'

interface GuessFieldProps extends Omit<ScreenProps, 'announce'>, Omit<FieldProps, 'label'> {
  asked: AskedQuestion
}

/** A question as the label of the field for its guess. */
export function GuessField({ asked, room, words, ...props }: GuessFieldProps): ReactElement {
  const { question, index } = asked
  return (
    <div className="gg-guess-field">
      <Field
        {...props}
        label={question.question}
        note={spaced(
          numberText(index, room, words),
          promptFor(question, wordsFor(question, words)),
        )}
        decimals={question.amount?.decimals}
        sign={(question.min ?? 0) < 0 && words.say.signButton}
      />
    </div>
  )
}
