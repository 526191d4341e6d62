'use client'

import { demand } from '@engine/demand'
import { forwardRef, useRef, useState } from 'react'
import { joinTokens, type RootProps } from '../components/root'
import { sentences } from '../game/message'
import { useWords, type LanguageProps } from '../language/words'
import { recordsLabels, type RecordsLabels } from './labels'
import { ResetButton } from './reset-button'
import type { RecordBook } from './types'

/** Props of `RecordsTable`. */
export interface RecordsTableProps extends RootProps, LanguageProps<RecordsLabels> {
  /** What `useRecords` returns. */
  records: RecordBook
  /** What a player calls a board. By default, the name that was given to `add`. */
  boardName?: (board: string) => string
}

const COLUMNS = [
  'best',
  'played',
  'won',
  'drawn',
  'lost',
  'currentRun',
  'longestRun',
  'exactPredictions',
] as const

const PROBLEM_LABEL = {
  blocked: 'storageBlocked',
  full: 'storageFull',
  unreadable: 'storageUnreadable',
  'newer-version': 'storageNewer',
} as const

/** Each board's record, with buttons that reset one or all after a confirmation. */
export const RecordsTable = forwardRef<HTMLDivElement, RecordsTableProps>(function RecordsTable(
  { records, boardName = String, labels: ownLabels, locale, className, ...props },
  ref,
) {
  demand(records?.boards, "RecordsTable's records prop", records, 'what useRecords() returns')
  const { boards, problem } = records
  const { labels, format } = useWords(recordsLabels, { labels: ownLabels, locale })
  const notice = useRef<HTMLDivElement>(null)
  const played = [...boards.values()].reduce((sum, board) => sum + board.played, 0)
  // The word of a reset stays until there are more games than it left.
  const [resets, setResets] = useState({ count: 0, left: -1 })

  function reset(board?: string): void {
    // The pressed button is about to go, and focus must not drop to the page.
    notice.current!.focus()
    records.reset(board)
    const left = board === undefined ? 0 : played - boards.get(board)!.played
    setResets({ count: resets.count + 1, left })
  }

  return (
    <div
      {...props}
      ref={ref}
      className={joinTokens('gg-records', className)}
      data-problem={problem?.code}
    >
      <div role="status" ref={notice} tabIndex={-1} className="gg-notice">
        <p key={resets.count}>
          {sentences(
            played <= resets.left && labels.resetDone,
            problem && labels[PROBLEM_LABEL[problem.code]],
            !boards.size && labels.noRecords,
          )}
        </p>
      </div>
      {boards.size > 0 && (
        <table aria-label={labels.records} className="gg-table">
          <thead>
            <tr>
              <th scope="col">{labels.boardColumn}</th>
              {COLUMNS.map((column) => (
                <th key={column} scope="col">
                  {labels[`${column}Column`]}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {[...boards].map(([board, record]) => {
              const name = boardName(board)
              const figures = { ...record, lost: record.played - record.won - record.drawn }
              return (
                <tr key={board}>
                  <th scope="row">
                    <bdi>{name}</bdi>
                  </th>
                  {COLUMNS.map((column) => (
                    <td key={column} data-label={labels[`${column}Column`]}>
                      {figures[column] === null ? '–' : format(figures[column])}
                    </td>
                  ))}
                  <td>
                    <ResetButton
                      text={labels.resetButton}
                      name={labels.resetBoard(name, format)}
                      question={labels.confirmReset(name, format)}
                      labels={labels}
                      onReset={() => reset(board)}
                    />
                  </td>
                </tr>
              )
            })}
          </tbody>
        </table>
      )}
      {(boards.size > 0 || (problem && problem.code !== 'blocked')) && (
        <ResetButton
          text={labels.resetAllButton}
          question={labels.confirmResetAll}
          labels={labels}
          onReset={() => reset()}
        />
      )}
    </div>
  )
})
