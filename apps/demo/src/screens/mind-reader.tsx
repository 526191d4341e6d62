import { useState, type ReactElement } from 'react'
import { MindReader, type Round } from 'react-guess-game'
import { addTurn, levels } from 'react-guess-game/engine'
import { showQuestion } from '../play/show-question'
import { Screen } from '../shell/screen'
import { readStored, useStored } from '../shell/use-stored'
import { useWords } from '../words/language'

const RANGES = Object.values(levels)

const offered = (max: number): number | null =>
  RANGES.some((range) => range.max === max) ? max : null

/** The round that the site saved before the library had a mind reader, if it can be played. */
function reviveOldRound({ rules, turns }: Round): Round | null {
  let round: Round = { rules: RANGES.find(({ max }) => max === rules.max)!, turns: [] }
  for (const turn of turns) {
    const added = addTurn(round, turn)
    if (!added.ok) return null
    round = added.round
  }
  return offered(rules.max) ? round : null
}

/** The library's mind reader, with a choice of range. Each range keeps its own round. */
export function MindReaderScreen(): ReactElement {
  const { site, labels, locale } = useWords()
  const words = site.mindReader
  const [old] = useState(() => readStored('mind-reader', reviveOldRound))
  const [max, setMax] = useStored('mind-reader-max', (old?.rules ?? levels.easy).max, offered)

  return (
    <Screen title={words.title} intro={words.about}>
      <div className="row">
        <select
          aria-label={words.range}
          value={max}
          onChange={({ target }) => setMax(Number(target.value))}
        >
          {RANGES.map((range) => (
            <option key={range.max} value={range.max}>
              {site.range(range)}
            </option>
          ))}
        </select>
      </div>
      <MindReader
        key={max}
        className="round"
        max={max}
        storageKey={`demo:${max}`}
        initialTurns={old?.rules.max === max ? old.turns : undefined}
        labels={labels}
        locale={locale}
        onClick={showQuestion}
      />
    </Screen>
  )
}
