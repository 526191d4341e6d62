import type { ReactElement } from 'react'
import { PuzzleForm } from '../puzzle/puzzle-form'
import { usePuzzleForm } from '../puzzle/use-puzzle-form'
import { Screen } from '../shell/screen'
import { useWords } from '../words/language'
import { NeedsServer } from './needs-server'
import { OpenRoomForm } from './open-room-form'
import { RecentRooms } from './recent-rooms'

/** A teacher makes a puzzle, and opens a room for it. */
export function ClassScreen(): ReactElement {
  const words = useWords().site.classRoom
  const form = usePuzzleForm('class')
  const { puzzle } = form
  return (
    <Screen title={words.title} intro={words.intro}>
      <NeedsServer>
        <RecentRooms kind="class" />
        <OpenRoomForm readSetup={() => puzzle && { kind: 'class', puzzle }} button={words.open}>
          <PuzzleForm form={form} isForClass isAnswerOptional />
        </OpenRoomForm>
      </NeedsServer>
    </Screen>
  )
}
