import type { ReactElement } from 'react'
import { Entry } from '../components/entry'
import type { Game } from '../game/types'
import { wiringOf } from '../game/wiring'
import type { Words } from '../language/words'
import type { DuelLabels } from './labels'

// A password field would be offered for saving, so this is a text field that is masked. The
// stylesheet masks it before hydration, and `ref` does without one: a policy may block `style`.
const MASKED = {
  className: 'gg-secret',
  ref(field: HTMLInputElement | null): void {
    field?.style.setProperty('-webkit-text-security', 'disc')
  },
  spellCheck: false,
  'data-1p-ignore': '',
  'data-bwignore': '',
  'data-lpignore': 'true',
}

interface SecretInputProps {
  /** The side of the player who hides. */
  game: Game
  name: string
  words: Words<DuelLabels>
  onHide: (text: string) => void
}

export function SecretInput({ game, name, words, onHide }: SecretInputProps): ReactElement {
  const { labels, format } = words
  const { focus, roundKey } = wiringOf(game, 'GuessDuel')
  return (
    <div className="gg-input" data-problem={game.problem?.code}>
      <Entry
        label={labels.secretField(name, format)}
        description={labels.secretNote(game.rules, format)}
        button={labels.hideButton}
        signed={game.rules.min < 0}
        focus={focus}
        focusRole="secret"
        clearKey={roundKey}
        refusal={game.problem}
        inputProps={MASKED}
        onSubmit={onHide}
      />
    </div>
  )
}
