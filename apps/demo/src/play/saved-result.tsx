import { useEffectEvent, useLayoutEffect } from 'react'
import { useGuessDuel, type DuelOptions, type DuelResult } from 'react-guess-game'

interface SavedResultProps {
  options: DuelOptions
  /** Gets `null` if the saved duel has not ended. */
  onRead: (result: DuelResult | null) => void
}

/**
 * Reads the result of a duel that ended earlier or in another tab, which `onEnd` does not tell.
 * Remove it once it has, or it would move for the computer too.
 */
export function SavedResult({ options, onRead }: SavedResultProps): null {
  const { winner, sides } = useGuessDuel(options)
  const report = useEffectEvent(() =>
    onRead(winner === null ? null : { winner, sides: [sides[0].result!, sides[1].result!] }),
  )
  useLayoutEffect(() => report(), [])
  return null
}
