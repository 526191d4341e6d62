import { memo, type ReactElement } from 'react'
import { writeAmount, type Question } from 'react-guess-game/engine'
import { GuessQuiz } from 'react-guess-game/quiz'
import { useWords } from '../../words/language'
import { hasWideBounds } from '../numbers/bounds'
import { goodGuesses } from './good-guesses'

function Scores({ question }: { question: Question }): ReactElement {
  const { site, locale } = useWords()
  const words = site.quizMaker
  const { secret, amount } = question
  if (secret === undefined) {
    // A cake may weigh 2.35 kg, and the decimals cannot change once somebody has guessed.
    const mayNeedDecimals = !amount?.decimals && !!(amount?.unit ?? amount?.currency)
    return (
      <>
        <p className="muted">{words.answerLater}</p>
        {mayNeedDecimals && <p className="warning">{words.wholeOnly(site.puzzleForm.decimals)}</p>}
      </>
    )
  }
  const write = (value: number): string => writeAmount(value, locale, amount)
  const { min, max } = goodGuesses({ ...question, secret })
  return (
    <>
      <p>{words.scores(write(secret), write(min), write(max))}</p>
      {hasWideBounds(question) && <p className="warning">{words.wideBounds}</p>}
    </>
  )
}

/** A question as a player will see it, and which guesses would score well. */
export const QuestionPreview = memo(function QuestionPreview({ question }: { question: Question }) {
  const { site, labels, locale } = useWords()
  // It is never played, so any number will do for an answer that comes later.
  const asked = { ...question, secret: question.secret ?? question.min ?? 0 }
  return (
    <div className="question-preview">
      <div inert aria-hidden>
        <p className="muted">{site.quizMaker.preview}</p>
        <GuessQuiz questions={[asked]} labels={labels} locale={locale} />
      </div>
      <Scores question={question} />
    </div>
  )
})
