import type { FormEvent, ReactElement } from 'react'
import type { Room } from 'react-guess-game/online'
import { PuzzleForm } from '../puzzle/puzzle-form'
import { usePuzzleForm } from '../puzzle/use-puzzle-form'
import { download } from '../shell/download'
import { useWords } from '../words/language'
import { focusWrongField } from './open-room-form'
import { resultsCsv } from './results-csv'

function NewPuzzle({ room }: { room: Room }): ReactElement {
  const words = useWords().site.classRoom
  const form = usePuzzleForm('class')
  const { puzzle, draft, setDraft } = form

  function dropShownAnswer(): void {
    const wasShown = room.results.some(({ result }) => result.secret === puzzle?.secret)
    if (wasShown) setDraft({ ...draft, secret: '' })
  }

  function start(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (!puzzle) return focusWrongField(event.currentTarget)
    // This form goes when the round starts, and the board is what to look at next.
    document.querySelector<HTMLElement>('.gg-room-status')!.focus()
    scrollTo(0, 0)
    room.start(puzzle)
  }

  return (
    <details
      className="new-puzzle"
      onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView()}
    >
      <summary onClick={dropShownAnswer}>{words.newPuzzle}</summary>
      <form className="settings" onSubmit={start}>
        <PuzzleForm form={form} isForClass />
        <button className="button primary">{words.startNew}</button>
      </form>
    </details>
  )
}

/** What the site adds to the teacher's board: the results as a file, and another puzzle. */
export default function HostTools({ room }: { room: Room }): ReactElement {
  const words = useWords()
  const save = (): void =>
    download(`results-${room.code}.csv`, 'text/csv', resultsCsv(room.results, words))
  return (
    <div className="host-tools">
      {room.phase === 'ended' && <NewPuzzle room={room} />}
      {room.results.length > 0 && (
        <button type="button" className="button" onClick={save}>
          {words.site.classRoom.download}
        </button>
      )}
    </div>
  )
}
