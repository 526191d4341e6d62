import { createContext, use, type ReactElement, type ReactNode } from 'react'
import { useRecords, type RecordBook } from 'react-guess-game'

const Records = createContext<RecordBook | null>(null)

/** One book for the whole visit, so that games which could not be stored outlast their screen. */
export function RecordsProvider({ children }: { children: ReactNode }): ReactElement {
  return <Records value={useRecords({ storageKey: 'demo' })}>{children}</Records>
}

export const useRecordBook = (): RecordBook => use(Records)!
