import { useSyncExternalStore } from 'react'
import { currentVisit, watchVisits, type Visit } from './history'

/** Where the player is, kept up to date. */
export const useVisit = (): Visit => useSyncExternalStore(watchVisits, currentVisit)
