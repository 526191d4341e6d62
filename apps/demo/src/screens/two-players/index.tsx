import { useState, type ReactElement } from 'react'
import { duelBoard } from '../../play/boards'
import { RecordedDuel } from '../../play/recorded-duel'
import { Screen } from '../../shell/screen'
import { useWords } from '../../words/language'
import type { Settings } from './settings'
import { SettingsForm } from './settings-form'

export function TwoPlayers(): ReactElement {
  const { title, intro } = useWords().site.twoPlayers
  const [settings, setSettings] = useState<Settings>()
  const [isStarted, setStarted] = useState(false)

  return (
    <Screen title={title} intro={intro} variant={isStarted ? 'wide' : undefined}>
      {isStarted && settings ? (
        <RecordedDuel
          {...settings}
          boards={settings.players.map(({ name }) => duelBoard(settings.max, name))}
          onChangeSettings={() => setStarted(false)}
        />
      ) : (
        <SettingsForm
          last={settings}
          onSettings={(chosen) => {
            setSettings(chosen)
            setStarted(true)
          }}
        />
      )}
    </Screen>
  )
}
