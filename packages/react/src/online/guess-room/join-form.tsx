import type { Room } from '@core/online/types'
import { useId, type ReactElement } from 'react'
import { Button } from '../../controls/button'
import { useControl } from '../../controls/focus'
import { fieldAttributes, keepFocus } from '../../controls/number-field'
import { roomInternalsOf } from '../room-internals'

/** Asks for a name. `problemId` is the element that says why one was refused. */
export function JoinForm({ room, problemId }: { room: Room; problemId: string }): ReactElement {
  const { words, focus } = roomInternalsOf(room, 'GuessRoom')
  const id = useId()
  const [register, fieldRef] = useControl<HTMLInputElement>(focus, 'name')
  const isRefused = ['bad-name', 'name-taken'].includes(room.problem?.code ?? '')
  return (
    <div className="gg-input">
      <label className="gg-label" htmlFor={id}>
        {words.say.nameField}
      </label>
      <input
        {...fieldAttributes(0, room.join, { inputMode: 'text', dir: 'auto' })}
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
          // Focus is handed on only from inside.
          fieldRef.current!.focus()
          room.join(fieldRef.current!.value)
        }}
      >
        {words.say.joinButton}
      </Button>
    </div>
  )
}
