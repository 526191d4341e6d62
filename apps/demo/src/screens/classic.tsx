import type { ReactElement } from 'react'
import { SoloRound } from '../play/solo-round'
import { useSolo } from '../play/use-solo'
import { Screen } from '../shell/screen'
import { useWords } from '../words/language'

export function Classic(): ReactElement {
  const { site } = useWords()
  const solo = useSolo({ storageKey: 'classic', board: 'classic' })
  return (
    <Screen title={site.name} intro={site.rules(solo.game.rules)} variant="opening">
      <SoloRound solo={solo} />
    </Screen>
  )
}
