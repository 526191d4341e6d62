import type { SeatingLabels } from '@core/language/labels/seating'
import type { Words } from '@core/language/words'
import type { Online } from '@core/online/types'
import { useId, type ReactElement } from 'react'
import { Button } from '../../../controls/button'
import { useControl, type Focus } from '../../../controls/focus'
import { fieldAttributes, keepFocus } from '../../../controls/number-field'

interface JoinFormProps {
  problem: Online['problem']
  /** The id of the element that shows `problem`. */
  problemId: string
  onJoin: (name: string) => void
  words: Words<SeatingLabels>
  focus: Focus
}

/** Asks a visitor for a name. */
export function JoinForm({
  problem,
  problemId,
  onJoin,
  words,
  focus,
}: JoinFormProps): ReactElement {
  const id = useId()
  const [register, fieldRef] = useControl<HTMLInputElement>(focus, 'name')
  const isRefused = ['bad-name', 'name-taken'].includes(problem?.code ?? '')
  return (
    <div className="gg-input">
      <label className="gg-label" htmlFor={id}>
        {words.say.nameField}
      </label>
      <input
        {...fieldAttributes(0, onJoin, { inputMode: 'text', dir: 'auto' })}
        ref={register}
        id={id}
        className="gg-field"
        spellCheck={false}
        aria-invalid={isRefused || undefined}
        aria-describedby={problemId}
      />
      <Button
        onMouseDown={keepFocus}
        onClick={() => {
          // Focus moves on to the game after joining only if the field has it now.
          fieldRef.current!.focus()
          onJoin(fieldRef.current!.value)
        }}
      >
        {words.say.joinButton}
      </Button>
    </div>
  )
}
