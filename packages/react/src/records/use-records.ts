'use client'

import { demand } from '@engine/demand'
import { useMemo, useSyncExternalStore } from 'react'
import { useKeyed } from '../game/lifetime'
import { recordActions } from './actions'
import { createMirror, NO_RECORDS } from './mirror'
import { createShelf } from './shelf'
import type { RecordBook } from './types'

/** Records of finished games, kept in `localStorage` and shared by every tab and hook with the key. */
export function useRecords(options: { storageKey: string }): RecordBook {
  const storageKey = options?.storageKey
  demand(typeof storageKey === 'string', 'storageKey', storageKey, 'a string')
  const { mirror, actions } = useKeyed(storageKey, () => {
    const shelf = createShelf(storageKey)
    const mirror = createMirror(shelf)
    return { mirror, actions: recordActions(shelf, mirror) }
  })
  const { boards, problem } = useSyncExternalStore(mirror.subscribe, mirror.get, () => NO_RECORDS)
  return useMemo(() => ({ boards, problem, ...actions }), [boards, problem, actions])
}
