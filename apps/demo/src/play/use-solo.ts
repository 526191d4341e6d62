import { useState } from 'react'
import { useGuessGame, type Game, type Rules } from 'react-guess-game'
import { useStored } from '../shell/use-stored'
import { useWords } from '../words/language'
import { useRecordBook } from './records'

interface SoloOptions extends Partial<Rules> {
  storageKey: string
  seed?: string
  /** Where the result is recorded, if anywhere. */
  board?: string
  /** Records the result under this id, so that it counts once. */
  resultId?: string
}

export interface Solo {
  readonly game: Game
  readonly board?: string
  /** Whether the round has just set a record. */
  readonly isRecord: boolean
  readonly assist: boolean
  readonly setAssist: (assist: boolean) => void
}

/** A one-player round that is saved, recorded and can be assisted. */
export function useSolo({ board, resultId, ...options }: SoloOptions): Solo {
  const { labels, locale } = useWords()
  const records = useRecordBook()
  const { storageKey } = options
  // Each names the round that it is true of, so neither carries over to another round.
  const [assisted, setAssisted] = useStored<string | null>('assisted', null, (key) => key)
  const [recordId, setRecordId] = useState<string | null>(null)
  const assist = assisted === storageKey

  const game = useGuessGame({
    ...options,
    assist,
    locale,
    labels,
    onEnd(result) {
      if (board && records.add(board, { ...result, id: resultId ?? result.id }).newBest) {
        setRecordId(result.id)
      }
    },
    onRestart: () => assist && setAssisted(null),
  })

  const setAssist = (isOn: boolean): void => setAssisted(isOn ? storageKey : null)
  return { game, board, isRecord: recordId === game.result?.id, assist, setAssist }
}
