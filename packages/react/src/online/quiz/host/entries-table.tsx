import { wordsFor } from '@core/online/quiz/question-words'
import type { SheetRow } from '@engine/modes/quiz/sheet'
import type { QuizSheet } from '@engine/modes/quiz/sheet'
import { useMemo, useRef, useState, type ReactElement } from 'react'
import { Button } from '../../../controls/button'
import { RemoveButton } from '../../seating/remove-button'
import { Field, TEXT } from '../../seating/forms/field'
import type { ScreenProps } from '../screen'

/** Thousands of rows at once would freeze the page. */
const ROWS_AT_A_TIME = 50

interface EntriesTableProps extends ScreenProps {
  sheet: QuizSheet
  onChanged: () => void
}

function matching(rows: readonly SheetRow[], search: string): readonly SheetRow[] {
  const wanted = search.trim().toLowerCase()
  return rows.filter(({ name, reply }) => `${name} ${reply}`.toLowerCase().includes(wanted))
}

/** Each player's reply and guesses, winners first. */
export function EntriesTable({
  sheet,
  onChanged,
  room,
  words,
  announce,
}: EntriesTableProps): ReactElement {
  const { say, format } = words
  const [search, setSearch] = useState('')
  const [limit, setLimit] = useState(ROWS_AT_A_TIME)
  const region = useRef<HTMLDivElement>(null)
  const writers = useMemo(
    () => sheet.quiz.questions.map((question) => wordsFor(question, words).write),
    [sheet, words],
  )
  const found = useMemo(() => matching(sheet.rows, search), [sheet, search])
  const rows = found.slice(0, limit)
  const count = say.entriesShown({ shown: rows.length, all: found.length })
  const guessHeadings = writers.map((_, at) =>
    writers.length > 1 ? say.questionHeading(at + 1) : say.guessHeading,
  )
  const askHeadings = room.ask ? [room.ask] : []
  const headings = [
    say.placeHeading,
    say.nameHeading,
    ...askHeadings,
    ...guessHeadings,
    say.pointsHeading,
    say.removeButton,
  ]

  function remove(id: string): void {
    // The pressed button is about to be removed, so keep focus nearby.
    region.current!.focus()
    room.remove(id)
    onChanged()
  }

  return (
    <>
      <Field
        label={say.findEntryField}
        note={count}
        refusal={null}
        input={{ ...TEXT, onChange: ({ target }) => setSearch(target.value) }}
        onEnter={() => announce(count)}
      />
      <div
        ref={region}
        className="gg-leaders gg-entries"
        role="region"
        aria-label={say.entriesTable}
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls sideways by keyboard.
        tabIndex={0}
      >
        <table aria-label={say.entriesTable}>
          <thead>
            <tr>
              {headings.map((heading, at) => (
                <th key={at} scope="col">
                  <bdi>{heading}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, name, place, reply, isReplyRepeated, cells, points }) => (
              <tr key={id} data-place={place ?? undefined}>
                <td>{place === null ? '–' : format(place)}</td>
                <th scope="row">
                  <bdi translate="no">{name}</bdi>
                </th>
                {room.ask && (
                  <td>
                    <bdi translate="no">{reply}</bdi>
                    {isReplyRepeated && <small> {say.repeatMark}</small>}
                  </td>
                )}
                {cells.map((cell, at) => (
                  <td key={at}>
                    <bdi>{cell ? writers[at]!(cell.guess) : '–'}</bdi>
                    {cell?.isSlip && <small> {say.slipMark}</small>}
                  </td>
                ))}
                <td>{format(points)}</td>
                <td>
                  <RemoveButton
                    name={name}
                    hasResults={false}
                    onRemove={() => remove(id)}
                    words={words}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {found.length > ROWS_AT_A_TIME && (
        <Button
          className="gg-quiet"
          aria-disabled={rows.length === found.length || undefined}
          onClick={() => setLimit(rows.length + ROWS_AT_A_TIME)}
        >
          {say.moreEntriesButton}
        </Button>
      )}
    </>
  )
}
