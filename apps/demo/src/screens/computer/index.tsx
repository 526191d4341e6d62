import type { ReactElement } from 'react'
import { computerBoard } from '../../play/boards'
import { RecordedDuel } from '../../play/recorded-duel'
import { Screen } from '../../shell/screen'
import { useStoredInTab } from '../../shell/use-stored'
import { useWords } from '../../words/language'
import { FIRST_SETTINGS, reviveSettings, type Settings } from './settings'
import { SettingsForm } from './settings-form'

/** A duel with the computer, or its settings. */
export function Computer(): ReactElement {
  const words = useWords().site.computer
  const [settings, store] = useStoredInTab('computer', FIRST_SETTINGS, reviveSettings)
  const { skill, max, assist, equalTurns, playing } = settings
  const change = (changed: Partial<Settings>): void => store({ ...settings, ...changed })

  return (
    <Screen title={words.title} intro={words.intro} variant={playing ? 'duel' : undefined}>
      {playing ? (
        <RecordedDuel
          players={[
            { name: words.player, secret: 'ask', assist },
            { name: words.computer, computer: skill },
          ]}
          max={max}
          equalTurns={equalTurns}
          storageKey={`demo:computer:${JSON.stringify([max, equalTurns, skill])}`}
          boards={[computerBoard(skill, max)]}
          onChangeSettings={() => change({ playing: false })}
        />
      ) : (
        <SettingsForm settings={settings} onChange={change} />
      )}
    </Screen>
  )
}
