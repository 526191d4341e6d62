import type { ReactElement } from 'react'
import { RulesForm, type Rules } from 'react-guess-game'
import { checkRules } from 'react-guess-game/engine'
import { Link } from 'wouter'
import { customBoard } from '../play/boards'
import { SoloRound } from '../play/solo-round'
import { useSolo } from '../play/use-solo'
import { focusAfter } from '../shell/focus-after'
import { Screen } from '../shell/screen'
import { useStored } from '../shell/use-stored'
import { useWords } from '../words/language'

interface Choice {
  readonly rules?: Rules
  readonly playing: boolean
}

const revive = (stored: Choice): Choice | null => (checkRules(stored.rules!) ? null : stored)

export function Custom(): ReactElement {
  const { site, labels, locale } = useWords()
  const [{ rules, playing }, choose] = useStored<Choice>('custom', { playing: false }, revive)
  const isInRound = playing && rules

  return (
    <Screen title={site.custom.title} intro={isInRound ? site.rules(rules) : site.custom.intro}>
      {isInRound ? (
        <CustomRound rules={rules} onChange={() => choose({ rules, playing: false })} />
      ) : (
        <RulesForm
          labels={labels}
          locale={locale}
          defaultRules={rules}
          onRules={(chosen) => focusAfter(() => choose({ rules: chosen, playing: true }))}
        />
      )}
    </Screen>
  )
}

function CustomRound({ rules, onChange }: { rules: Rules; onChange: () => void }): ReactElement {
  const { site } = useWords()
  const solo = useSolo({ ...rules, storageKey: 'custom', board: customBoard(rules) })
  const { game } = solo

  function changeRules(): void {
    // Otherwise the same rules, chosen again, would bring back the finished round.
    game.restart()
    onChange()
  }

  return (
    <SoloRound solo={solo}>
      {(game.result || !game.turns.length) && (
        <div className="row">
          <button type="button" className="button" onClick={() => focusAfter(changeRules)}>
            {site.custom.change}
          </button>
          {game.result && (
            <Link href="/menu" className="button">
              {site.custom.leave}
            </Link>
          )}
        </div>
      )}
    </SoloRound>
  )
}
