import { confirmationText } from '@core/online/quiz/room-text'
import type { AskedQuestion } from '@engine/modes/quiz/protocol'
import { useEffect, useState, type ReactElement } from 'react'
import { QuestionPicture } from '../../components/question-picture'
import { flag } from '../../components/root'
import { setText } from '../../controls/number-field'
import { useLatest } from '../../hooks/use-game-store'
import { GuessField } from './forms/guess-field'
import { useSubmit } from './forms/use-submit'
import type { ScreenProps } from './screen'

/** A player's field for one question, and the guess that the server holds for them. */
export function OpenQuestion({
  asked,
  room,
  words,
  announce,
}: ScreenProps & { asked: AskedQuestion }): ReactElement {
  const { refusal, isSending, submit } = useSubmit()
  const [stored, setStored] = useState(0)
  const confirmation = confirmationText(asked, room, words)
  const latestConfirmation = useLatest(confirmation)

  useEffect(() => {
    if (stored) announce(latestConfirmation())
  }, [announce, latestConfirmation, stored])

  async function guess(text: string, field: HTMLInputElement): Promise<void> {
    // A second Enter finds the field empty, and must not put an error over the guess.
    if (!text && confirmation) return
    if (!(await submit(() => room.guess(asked.index, text)))) return
    if (field.value === text) setText(field, '')
    setStored((count) => count + 1)
  }

  return (
    <div className="gg-open-question" data-next={flag(!confirmation)}>
      <QuestionPicture picture={asked.question.picture} />
      <GuessField
        asked={asked}
        room={room}
        words={words}
        // The room itself says that a guess was late.
        refusal={refusal?.code === 'too-late' ? null : refusal}
        isSending={isSending}
        button={confirmation ? words.say.changeGuessButton : words.say.guessButton}
        onEnter={guess}
      />
      {confirmation && (
        <p key={asked.guess} className="gg-confirmed gg-quiz-lead" tabIndex={-1} dir="auto">
          {confirmation}
        </p>
      )}
    </div>
  )
}
