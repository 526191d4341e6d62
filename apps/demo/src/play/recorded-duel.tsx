import { useLayoutEffect, useRef, useState, type ReactElement } from 'react'
import { GuessDuel, type Duel, type DuelOptions, type DuelResult } from 'react-guess-game'
import { focusAfter } from '../shell/focus-after'
import { useWords } from '../words/language'
import { DuelReviews } from './duel-reviews'
import { NotSaved } from './not-saved'
import { useRecordBook } from './records'
import { showQuestion } from './show-question'
import { showRange } from './show-range'

interface RecordedDuelProps extends Pick<DuelOptions, 'players' | 'max' | 'equalTurns'> {
  storageKey: string
  /** The board of each side that keeps a record. */
  boards: readonly string[]
  onChangeSettings: () => void
}

/** Otherwise the same settings, chosen again, would bring the old duel back. */
function forgetDuel(storageKey: string): void {
  try {
    localStorage.removeItem(`gg-duel:${storageKey}`)
  } catch {
    // Storage that is blocked holds no duel.
  }
}

/** Clears the last ending when a duel begins, here or in another tab, which `onRestart` does not tell. */
function UnderWay({ onBegin }: { onBegin: (ending: null) => void }): null {
  useLayoutEffect(() => onBegin(null), [onBegin])
  return null
}

/** A duel that is saved as it goes, and recorded at its end. */
export function RecordedDuel(props: RecordedDuelProps): ReactElement {
  const { boards, onChangeSettings, ...options } = props
  const { site, labels, locale } = useWords()
  const records = useRecordBook()
  const table = useRef<HTMLDivElement>(null)
  const [ending, setEnding] = useState<'newRecord' | 'hintsUsed' | null>(null)

  function record(result: DuelResult): void {
    // "Give up" is at the foot of the page, and the result at its top.
    scrollTo(0, 0)
    const added = boards.map((board, side) => records.add(board, result.sides[side]!))
    const winner = result.winner === 'draw' ? null : result.sides[result.winner]
    const isRecord = added.some(({ newBest }) => newBest)
    setEnding(isRecord ? 'newRecord' : winner?.assisted ? 'hintsUsed' : null)
  }

  function changeSettings(): void {
    const hasEnded = 'winner' in table.current!.dataset
    if (!hasEnded && !confirm(site.duel.leave)) return
    focusAfter(onChangeSettings)
    forgetDuel(options.storageKey)
  }

  function extras({ winner, sides }: Duel): ReactElement {
    return (
      <>
        {winner === null ? <UnderWay onBegin={setEnding} /> : <NotSaved />}
        <button type="button" className="button" onClick={changeSettings}>
          {site.duel.change}
        </button>
        {winner !== null && <DuelReviews players={options.players} sides={sides} />}
      </>
    )
  }

  return (
    <GuessDuel
      {...options}
      ref={table}
      locale={locale}
      labels={labels}
      note={ending ? site.play[ending] : undefined}
      onClick={showQuestion}
      onInput={showRange}
      onEnd={record}
      renderExtras={extras}
    />
  )
}
