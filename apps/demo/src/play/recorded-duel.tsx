import { useEffect, useState, type ReactElement } from 'react'
import { GameReview, GuessDuel } from 'react-guess-game'
import type { DuelOptions, DuelResult } from 'react-guess-game'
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
  const { site, labels, locale, format } = useWords()
  const records = useRecordBook()
  const [ending, setEnding] = useState<(DuelResult & { isRecord: boolean }) | null>(null)

  useEffect(() => (ending ? undefined : askBeforeLeaving(site.duel.leave)), [ending, site])

  function record(result: DuelResult): void {
    const added = boards.map((board, side) => records.add(board, result.sides[side]!))
    setEnding({ ...result, isRecord: added.some(({ newBest }) => newBest) })
  }

  return (
    <>
      <GuessDuel
        {...options}
        locale={locale}
        labels={labels}
        note={ending?.isRecord ? site.play.newRecord : undefined}
        onEnd={record}
        onRestart={() => setEnding(null)}
      />
      {ending && <NotSaved />}
      {ending &&
        options.players.map(
          ({ name, computer }, side) =>
            !computer && (
              <GameReview
                key={side}
                game={ending.sides[side]!}
                locale={locale}
                labels={{ ...labels, review: labels.named({ name, text: labels.review }, format) }}
              />
            ),
        )}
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
