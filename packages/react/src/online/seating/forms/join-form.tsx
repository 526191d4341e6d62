import type { ReactElement } from 'react'
import { useShell } from '../shell-context'
import { Field, TEXT } from './field'
import { useSubmit } from './use-submit'

/** Asks a visitor for a name. */
export function JoinForm(): ReactElement {
  const { room, words } = useShell()
  const { refusal, isSending, submit } = useSubmit()
  return (
    <div data-next="">
      <Field
        label={words.say.nameField}
        input={TEXT}
        refusal={refusal}
        isSending={isSending}
        button={words.say.joinButton}
        onEnter={(name) => submit(() => room.join(name))}
      />
    </div>
  )
}
