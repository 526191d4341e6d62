import { useEffect, useRef, useState, type ReactElement } from 'react'
import { GuessDuel, type DuelOptions, type DuelResult } from 'react-guess-game'
import { focusAfter } from '../shell/focus-after'
import { useWords } from '../words/language'
import { DuelReviews } from './duel-reviews'
import { NotSaved } from './not-saved'
import { useRecordBook } from './records'
import { SavedResult } from './saved-result'
import { showQuestion } from './show-question'
import { showRange } from './show-range'

interface RecordedDuelProps extends Pick<DuelOptions, 'players' | 'max' | 'equalTurns'> {
  storageKey: string
  /** The board of each side that keeps a record. */
  boards: readonly string[]
  onChangeSettings: () => void
}

const keyInStorage = (storageKey: string): string => `gg-duel:${storageKey}`

/** Otherwise the same settings, chosen again, would bring the old duel back. */
function forgetDuel(storageKey: string): void {
  try {
    localStorage.removeItem(keyInStorage(storageKey))
  } catch {
    // Storage that is blocked holds no duel.
  }
}

/** A duel that is saved as it goes, and recorded at its end. */
export function RecordedDuel(props: RecordedDuelProps): ReactElement {
  const { boards, onChangeSettings, ...options } = props
  const { site, labels, locale } = useWords()
  const records = useRecordBook()
  const table = useRef<HTMLDivElement>(null)
  const [ending, setEnding] = useState<(DuelResult & { isRecord: boolean }) | null>(null)
  const [isSaveRead, setSaveRead] = useState(false)
  const winner = ending && ending.winner !== 'draw' ? ending.sides[ending.winner] : null
  const hintsNote = winner?.assisted ? site.play.hintsUsed : undefined

  useEffect(() => {
    // Another tab may end the duel, or start the rematch.
    function readAgain({ key }: StorageEvent): void {
      if (key === keyInStorage(options.storageKey)) setSaveRead(false)
    }
    addEventListener('storage', readAgain)
    return () => removeEventListener('storage', readAgain)
  }, [options.storageKey])

  function record(result: DuelResult): void {
    // "Give up" is at the foot of the page, and the result at its top.
    scrollTo(0, 0)
    const added = boards.map((board, side) => records.add(board, result.sides[side]!))
    setEnding({ ...result, isRecord: added.some(({ newBest }) => newBest) })
  }

  function resume(result: DuelResult | null): void {
    setSaveRead(true)
    setEnding(result && { ...result, isRecord: false })
  }

  function changeSettings(): void {
    const hasEnded = 'winner' in table.current!.dataset
    if (!hasEnded && !confirm(site.duel.leave)) return
    focusAfter(onChangeSettings)
    forgetDuel(options.storageKey)
  }

  return (
    <>
      {!isSaveRead && <SavedResult options={options} onRead={resume} />}
      <GuessDuel
        {...options}
        ref={table}
        className={ending ? 'reviewed' : undefined}
        locale={locale}
        labels={labels}
        note={ending?.isRecord ? site.play.newRecord : hintsNote}
        onClick={showQuestion}
        onInput={showRange}
        onEnd={record}
        onRestart={() => setEnding(null)}
      />
      {ending && <NotSaved />}
      <button type="button" className="button" onClick={changeSettings}>
        {site.duel.change}
      </button>
      {ending && <DuelReviews players={options.players} sides={ending.sides} />}
    </>
  )
}
