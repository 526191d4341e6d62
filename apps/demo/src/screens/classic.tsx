import type { ReactElement } from 'react'
import { SoloRound } from '../play/solo-round'
import { useSolo } from '../play/use-solo'
import { Screen } from '../shell/screen'
import { useFirstWords } from '../words/first-words'

/** The first screen. */
export function Classic(): ReactElement {
  const { site } = useFirstWords()
  const solo = useSolo({ storageKey: 'classic', board: 'classic' })
  return (
    <Screen title={site.name} intro={site.play.intro} variant="opening">
      <SoloRound solo={solo} />
    </Screen>
  )
}
