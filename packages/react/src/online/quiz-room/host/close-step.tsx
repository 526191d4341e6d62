import type { AskedQuestion } from '@engine/modes/quiz/protocol'
import { useState, type ReactElement } from 'react'
import { ConfirmButton } from '../../../controls/confirm-button'
import type { ScreenProps } from '../screen'
import { StepButton } from '../step-button'

/** Closes the guessing. It asks first, unless everybody in a live quiz has guessed. */
export function CloseStep({
  asked,
  room,
  words: { say },
}: ScreenProps & { asked: AskedQuestion }): ReactElement {
  // Once the host has been asked, the buttons must not change when the last player guesses.
  const [wasPressed, setPressed] = useState(false)
  const isLive = room.pace === 'live'
  const haveAllGuessed = !!asked.guessed && asked.guessed >= room.playerCount
  if (isLive && haveAllGuessed && !wasPressed) {
    return <StepButton onPress={room.close}>{say.closeGuessingButton}</StepButton>
  }
  return (
    <ConfirmButton
      text={say.closeGuessingButton}
      question={isLive ? say.confirmCloseEarly : say.confirmCloseAll}
      confirm={say.confirmCloseButton}
      cancel={say.backButton}
      onConfirm={room.close}
      onClick={() => setPressed(true)}
    />
  )
}
