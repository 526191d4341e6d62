import { wordsFor } from '@core/online/quiz/question-words'
import type { Amount } from '@engine/amount'
import { checkQuestion, type Question } from '@engine/quiz'
import type { ReactElement } from 'react'
import { Choice } from '../forms/choice'
import type { ScreenProps } from '../screen'

/** The same question with other decimals: 2 kg is 200 with two. Its numbers may no longer be whole. */
function withDecimals(question: Question, decimals: number): Question {
  const { amount, secret, min, max, zeroAt } = question
  const scaled = (value: number): number => (value * 10 ** decimals) / 10 ** (amount?.decimals ?? 0)
  return {
    ...question,
    amount: { ...amount, decimals: decimals as Amount['decimals'] },
    secret: secret && scaled(secret),
    min: min && scaled(min),
    max: max && scaled(max),
    zeroAt: typeof zeroAt === 'number' ? scaled(zeroAt) : zeroAt,
  }
}

interface DecimalsChoiceProps extends Pick<ScreenProps, 'words'> {
  question: Question
  onChange: (question: Question) => void
}

/** Offers the decimals in which a question's numbers stay as they are. */
export function DecimalsChoice({ question, words, onChange }: DecimalsChoiceProps): ReactElement {
  const choices = [0, 1, 2, 3].flatMap((decimals) => {
    const changed = withDecimals(question, decimals)
    if (checkQuestion(changed)) return []
    return [[decimals, wordsFor(changed, words).write(12 * 10 ** decimals)] as const]
  })
  return (
    <Choice
      label={words.say.decimalsField}
      choices={choices}
      value={question.amount?.decimals ?? 0}
      onChange={(decimals) => onChange(withDecimals(question, decimals))}
    />
  )
}
