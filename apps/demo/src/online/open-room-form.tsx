import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react'
import { createRoom, type RoomSetup } from 'react-guess-game/online'
import { goTo } from '../shell/history'
import { useWords } from '../words/language'
import { GAME_SERVER } from './needs-server'

interface OpenRoomFormProps {
  /** What the fields ask for, or `null` while one is wrong. */
  setup: RoomSetup | null
  button: string
  children: ReactNode
}

/** Takes focus to the first field that is wrong, even in a part that is folded away. */
export function focusWrongField(form: HTMLFormElement): void {
  const field = form.querySelector<HTMLElement>('[aria-invalid="true"]')!
  field.closest('details')?.setAttribute('open', '')
  field.focus()
}

/** A form that opens a room, and goes there. */
export function OpenRoomForm({ setup, button, children }: OpenRoomFormProps): ReactElement {
  const { site } = useWords()
  const [isOpening, setOpening] = useState(false)
  const [failure, setFailure] = useState<string>()

  async function open(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const form = event.currentTarget
    if (!setup) return focusWrongField(form)
    if (isOpening) return
    setOpening(true)
    setFailure(undefined)
    try {
      const { code } = await createRoom(GAME_SERVER, setup)
      // On a slow network, the player may have gone to another screen.
      if (form.isConnected) goTo(`/room/${code}`)
    } catch (error) {
      setFailure((error as { code: string }).code)
      setOpening(false)
    }
  }

  return (
    <form className="settings" onSubmit={open}>
      {children}
      <button className="button primary" aria-disabled={isOpening}>
        {button}
      </button>
      <p role="alert" className="problem">
        {failure && (failure === 'too-frequent' ? site.online.tooFrequent : site.online.notOpened)}
      </p>
    </form>
  )
}
