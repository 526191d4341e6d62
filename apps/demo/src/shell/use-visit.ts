import { useSyncExternalStore } from 'react'
import { currentVisit, goTo, watchVisits, type Visit } from './history'

/** Where the player is, kept up to date. */
export const useVisit = (): Visit => useSyncExternalStore(watchVisits, currentVisit)

/** The router's location hook. Wouter's own would move the query out of the hash. */
export function useHashRoute(): [string, typeof goTo] {
  return [useVisit().path, goTo]
}
