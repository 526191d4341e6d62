import type { RoomLabels } from '@core/language/labels/room'
import { rulesLabels, type RulesLabels } from '@core/language/labels/rules'
import type { Words } from '@core/language/words'
import { readWith } from '@core/read-number'
import { startRound } from '@engine/puzzle'
import { useId, useState, type ReactElement } from 'react'
import { MASKED } from '../../components/guess-duel/secret-input'
import { Button } from '../../controls/button'
import { isDoubleClick } from '../../controls/double-press'
import { useControl, type Focus } from '../../controls/focus'
import { fieldAttributes, NumberField } from '../../controls/number-field'
import { useWords } from '../../hooks/use-words'
import type { PuzzleFormSlot } from './puzzle-form-slot'

const LONGEST_QUESTION = 200

interface PuzzleFormProps extends PuzzleFormSlot {
  /** Whether the current puzzle has one secret for the whole class. */
  hasSecret: boolean
  canCancel: boolean
  words: Words<RoomLabels>
  focus: Focus
}

/** The board's own form: a question and its answer. The rules stay as they are. */
export function PuzzleForm(props: PuzzleFormProps): ReactElement {
  const { purpose, puzzle, problem, hasSecret, words, focus } = props
  const { say } = words
  const typingWords = useWords<RulesLabels>(rulesLabels, {}, words)
  const isNext = purpose === 'next'
  // The next round starts with no question, so that the old one cannot get the new answer.
  const [question, setQuestion] = useState(isNext ? '' : (puzzle.question ?? ''))
  const [mistake, setMistake] = useState<string>()
  const [tries, setTries] = useState(0)
  const questionId = useId()
  const [register, answerField] = useControl<HTMLInputElement>(focus, 'answer', MASKED.ref)
  const { rules } = startRound(puzzle)
  const error = mistake ?? problem?.text

  // An empty answer gives each pupil a random number, which makes no sense for a factual question.
  const wasFactual = hasSecret && !!puzzle.question?.trim()
  const needsAnswer = wasFactual || (!!question.trim() && (isNext || hasSecret))

  function refuse(text: string): void {
    setMistake(text)
    answerField.current!.focus()
  }

  function submit(): void {
    setTries(tries + 1)
    setMistake(undefined)
    const typed = answerField.current!.value.trim()
    if (!typed && needsAnswer) return refuse(say.answerNeeded)
    const answer = typed ? readWith(typed, rules, typingWords) : undefined
    if (answer && !answer.ok) return refuse(`${answer.text} ${say.prompt(rules)}`)
    props.submit({ ...puzzle, question: question.trim() || undefined, secret: answer?.value })
  }

  return (
    <div className="gg-puzzle-form">
      <div className="gg-input">
        <label className="gg-label" htmlFor={questionId}>
          {say.questionField}
        </label>
        <input
          {...fieldAttributes(0, () => answerField.current!.focus(), {
            inputMode: 'text',
            enterKeyHint: 'next',
            dir: 'auto',
          })}
          id={questionId}
          className="gg-field"
          maxLength={LONGEST_QUESTION}
          value={question}
          onChange={({ target }) => setQuestion(target.value)}
        />
      </div>
      <div className="gg-input">
        <NumberField
          label={isNext ? say.nextSecretField : say.answerField}
          note={error ?? (needsAnswer ? say.answerNote : say.nextSecretNote)}
          alertId={error ? tries : undefined}
          inputProps={fieldAttributes(puzzle.amount?.decimals, submit, {
            ...MASKED,
            ref: register,
            defaultValue: puzzle.secret === undefined ? '' : words.write(puzzle.secret),
            'aria-invalid': !!error || undefined,
          })}
          sign={rules.min < 0 && say.signButton}
          button={isNext ? say.nextRoundButton : say.saveCorrectionButton}
          submitProps={{
            onClick(click) {
              if (!isDoubleClick(click)) submit()
            },
          }}
        />
      </div>
      {props.canCancel && (
        <Button className="gg-quiet" onClick={props.cancel}>
          {say.backButton}
        </Button>
      )}
    </div>
  )
}
