import { rulesLabels, type RulesLabels } from '@core/language/labels/rules'
import type { Room } from '@core/online/types'
import { readWith } from '@core/read-number'
import { startRound } from '@engine/puzzle'
import { useState, type MouseEvent, type ReactElement } from 'react'
import { MASKED } from '../../components/guess-duel/secret-input'
import { Button } from '../../controls/button'
import { ConfirmButton } from '../../controls/confirm-button'
import { isDoubleClick } from '../../controls/double-press'
import { useControl } from '../../controls/focus'
import { fieldAttributes, NumberField } from '../../controls/number-field'
import { useWords } from '../../hooks/use-words'
import { roomInternalsOf } from '../room-internals'

/** A secret that the class has seen cannot be played again, so the next round asks for another. */
function NextSecret({ room }: { room: Room }): ReactElement {
  const { words } = roomInternalsOf(room, 'RoomBoard')
  const { say } = words
  const typingWords = useWords<RulesLabels>(rulesLabels, {}, words)
  const [refusal, setRefusal] = useState<{ id: number; text: string }>()
  const puzzle = room.puzzle!
  const { rules } = startRound(puzzle)

  function start(text: string): void {
    setRefusal(undefined)
    if (!text.trim()) return room.start(puzzle)
    const secret = readWith(text, rules, typingWords)
    if (secret.ok) return room.start({ ...puzzle, secret: secret.value })
    setRefusal({ id: (refusal?.id ?? 0) + 1, text: `${secret.text} ${say.prompt(rules)}` })
  }

  function startByClick(click: MouseEvent): void {
    if (!isDoubleClick(click))
      start(click.currentTarget.parentElement!.querySelector('input')!.value)
  }

  return (
    <div className="gg-input">
      <NumberField
        label={say.nextSecretField}
        note={refusal?.text ?? say.nextSecretNote}
        alertId={refusal?.id}
        inputProps={fieldAttributes(puzzle.amount?.decimals, start, {
          ...MASKED,
          'aria-invalid': refusal && true,
        })}
        sign={rules.min < 0 && say.signButton}
        button={say.nextRoundButton}
        submitProps={{ onClick: startByClick }}
      />
    </div>
  )
}

function NextStep({ room }: { room: Room }): ReactElement {
  const { words, focus, view } = roomInternalsOf(room, 'RoomBoard')
  const { say } = words
  const { phase, players } = room
  const [register] = useControl<HTMLDivElement>(focus, 'next step')
  const isPlaying = phase === 'playing'

  function step(): ReactElement {
    if (phase === 'ended' && view!.hasSecret) return <NextSecret room={room} />
    if (isPlaying && players.some(({ status }) => status === 'playing')) {
      return (
        <ConfirmButton
          text={say.endRoundButton}
          question={say.confirmEnd}
          confirm={say.confirmEndButton}
          cancel={say.backButton}
          onConfirm={room.end}
        />
      )
    }
    return (
      <Button
        onClick={(click) => {
          if (isDoubleClick(click)) return
          if (isPlaying) room.end()
          else room.start()
        }}
      >
        {isPlaying ? say.endRoundButton : room.round ? say.nextRoundButton : say.startRoundButton}
      </Button>
    )
  }

  // A new element for each phase, so that focus goes to the status and no Enter skips a step.
  return (
    <div key={phase} ref={register} className="gg-step">
      {step()}
    </div>
  )
}

export function HostControls({ room }: { room: Room }): ReactElement {
  const { say } = roomInternalsOf(room, 'RoomBoard').words
  return (
    <div className="gg-host-controls">
      <NextStep room={room} />
      <Button
        className="gg-quiet"
        onClick={(click) => {
          if (!isDoubleClick(click)) room.lock(!room.locked)
        }}
      >
        {room.locked ? say.unlockButton : say.lockButton}
      </Button>
    </div>
  )
}
