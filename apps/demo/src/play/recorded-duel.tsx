import { useEffect, useState, type ReactElement } from 'react'
import { GuessDuel, type DuelLabels, type DuelOptions, type DuelResult } from 'react-guess-game'
import { focusAfter } from '../shell/focus-after'
import { askBeforeLeaving } from '../shell/history'
import { useWords } from '../words/language'
import { NotSaved } from './not-saved'
import { useRecordBook } from './records'

interface RecordedDuelProps extends Pick<DuelOptions, 'players' | 'max' | 'equalTurns'> {
  /** The board of each side that keeps a record. */
  boards: readonly string[]
  onChangeSettings: () => void
}

export function RecordedDuel(props: RecordedDuelProps): ReactElement {
  const { boards, onChangeSettings, ...options } = props
  const { site, labels, locale } = useWords()
  const records = useRecordBook()
  const [ending, setEnding] = useState<{ isRecord: boolean } | null>(null)

  useEffect(() => (ending ? undefined : askBeforeLeaving(site.duel.leave)), [ending, site])

  function record({ sides }: DuelResult): void {
    const added = boards.map((board, side) => records.add(board, sides[side]!))
    setEnding({ isRecord: added.some(({ newBest }) => newBest) })
  }

  const duelWon: DuelLabels['duelWon'] = (win, format) =>
    `${labels.duelWon(win, format)} ${site.play.newRecord}`

  return (
    <>
      <GuessDuel
        {...options}
        locale={locale}
        labels={ending?.isRecord ? { ...labels, duelWon } : labels}
        onEnd={record}
        onRestart={() => setEnding(null)}
      />
      {ending && <NotSaved />}
      <button
        type="button"
        className="button"
        onClick={() => (ending || confirm(site.duel.leave)) && focusAfter(onChangeSettings)}
      >
        {site.duel.change}
      </button>
    </>
  )
}
