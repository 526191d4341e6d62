import type { EntryInput } from '@core/online/quiz/types'
import type { OnlineProblem } from '@core/online/types'
import type { AskedQuestion } from '@engine/modes/quiz/protocol'
import { Fragment, useEffect, useRef, useState, type ReactElement } from 'react'
import { QuestionPicture } from '../../../components/question-picture'
import { flag } from '../../../components/root'
import { noteHandOver } from '../../../controls/double-press'
import type { ScreenProps } from '../screen'
import { StepButton } from '../../../controls/step-button'
import { Field, TEXT } from '../../seating/forms/field'
import { GuessField } from './guess-field'
import { useSubmit, type Refusal } from '../../seating/forms/use-submit'

interface EntryFormProps extends ScreenProps {
  /** Those that get a field for a guess. */
  questions: readonly AskedQuestion[]
  /** Among the host's tools it has no pictures, and is not the room's next step. */
  isTool?: boolean
  nameLabel: string
  button: string
  onSend: (entry: EntryInput) => Promise<OnlineProblem | null>
  /** For a form that takes one entry after another: what it says after each, once it is empty again. */
  thanks?: string
}

const FIELD_OF: Record<string, string> = {
  'bad-name': 'name',
  'name-taken': 'name',
  'already-guessed': 'name',
  'bad-reply': 'reply',
}

/** Guesses, a name and the reply to `ask`, sent together: by a visitor, at a stall or from a slip. */
export function EntryForm(props: EntryFormProps): ReactElement {
  const { room, words, questions, thanks } = props
  const { refusal, isSending, submit } = useSubmit()
  const [sent, setSent] = useState(0)
  const [isThanking, setThanking] = useState(false)
  const form = useRef<HTMLDivElement>(null)
  const fields = (): HTMLInputElement[] => [...form.current!.querySelectorAll('input')]
  const textOf = (name: string | number): string | undefined =>
    fields().find(({ dataset }) => dataset.field === String(name))?.value

  useEffect(() => {
    if (!sent) return
    form.current!.querySelector('input')!.focus()
    // The thanks are above the first field, and the next person starts from the top.
    form.current!.scrollIntoView?.({ block: 'nearest' })
    noteHandOver()
  }, [sent])

  async function send(): Promise<void> {
    const guesses = Object.fromEntries(questions.map(({ index }) => [index, textOf(index)!]))
    const entry = { name: textOf('name')!, reply: textOf('reply'), guesses }
    setThanking(false)
    if (!(await submit(() => props.onSend(entry))) || !thanks) return
    setSent(sent + 1)
    setThanking(true)
    props.announce(thanks)
  }

  function nextOrSend(_: string, field: HTMLInputElement): void {
    const next = fields()[fields().indexOf(field) + 1]
    if (next) next.focus()
    else void send()
  }

  const refusedField = refusal && (refusal.index ?? FIELD_OF[refusal.code] ?? null)
  const refusalOf = (name: string | number): Refusal | null =>
    refusedField === name ? refusal : null
  const inputFor = (name: string | number, isLast = false): object => ({
    'data-field': name,
    enterKeyHint: isLast ? 'send' : 'next',
  })

  return (
    <div ref={form} className="gg-entry-form" onInput={() => setThanking(false)}>
      {isThanking && (
        <p className="gg-confirmed" dir="auto">
          {thanks}
        </p>
      )}
      {/* New fields for each entry, so that Undo cannot bring back what the last person typed. */}
      <div key={sent} data-next={flag(!props.isTool)}>
        {questions.map((asked) => (
          <Fragment key={asked.index}>
            {!props.isTool && <QuestionPicture picture={asked.question.picture} />}
            <GuessField
              asked={asked}
              room={room}
              words={words}
              input={inputFor(asked.index)}
              refusal={refusalOf(asked.index)}
              onEnter={nextOrSend}
            />
          </Fragment>
        ))}
        <Field
          label={props.nameLabel}
          input={{ ...TEXT, ...inputFor('name', !room.ask) }}
          refusal={refusalOf('name')}
          onEnter={nextOrSend}
        />
        {room.ask && (
          <Field
            label={room.ask}
            note={words.say.onlyHostSees}
            input={{ ...TEXT, ...inputFor('reply', true), autoCapitalize: 'off' }}
            refusal={refusalOf('reply')}
            onEnter={nextOrSend}
          />
        )}
        {refusal && refusedField === null && refusal.code !== room.problem?.code && (
          <p key={refusal.id} role="alert" className="gg-question" dir="auto">
            {refusal.text}
          </p>
        )}
        <StepButton aria-disabled={isSending || undefined} onPress={send}>
          {props.button}
        </StepButton>
      </div>
    </div>
  )
}
