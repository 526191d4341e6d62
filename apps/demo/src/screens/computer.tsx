import { useState, type ReactElement } from 'react'
import type { Skill } from 'react-guess-game/engine'
import { computerBoard } from '../play/boards'
import { RecordedDuel } from '../play/recorded-duel'
import { Checkbox } from '../shell/checkbox'
import { focusAfter } from '../shell/focus-after'
import { Screen } from '../shell/screen'
import { useWords } from '../words/language'

const SKILLS: readonly Skill[] = ['casual', 'midpoint', 'perfect']

export function Computer(): ReactElement {
  const { site } = useWords()
  const [skill, setSkill] = useState<Skill>('casual')
  const [assist, setAssist] = useState(false)
  const [equalTurns, setEqualTurns] = useState(false)
  const [isStarted, setStarted] = useState(false)
  const words = site.computer

  return (
    <Screen title={words.title} intro={words.intro} variant={isStarted ? 'wide' : undefined}>
      {isStarted ? (
        <RecordedDuel
          players={[
            { name: words.player, secret: 'ask', assist },
            { name: words.computer, computer: skill },
          ]}
          equalTurns={equalTurns}
          boards={[computerBoard(skill)]}
          onChangeSettings={() => setStarted(false)}
        />
      ) : (
        <form
          className="settings"
          onSubmit={(event) => {
            event.preventDefault()
            focusAfter(() => setStarted(true))
          }}
        >
          <fieldset>
            <legend>{words.skill}</legend>
            {SKILLS.map((option) => (
              <label key={option} className="choice">
                <input
                  type="radio"
                  name="skill"
                  checked={skill === option}
                  onChange={() => setSkill(option)}
                />
                <strong>{words.skills[option]}</strong>{' '}
                <span className="muted">{words.skillNotes[option]}</span>
              </label>
            ))}
          </fieldset>
          <Checkbox label={site.play.assist} checked={assist} onChange={() => setAssist(!assist)} />
          <Checkbox
            label={site.duel.equalTurns}
            checked={equalTurns}
            onChange={() => setEqualTurns(!equalTurns)}
          />
          <button className="button primary">{site.duel.start}</button>
        </form>
      )}
    </Screen>
  )
}
