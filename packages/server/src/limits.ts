// docs/online.md states each of these.
import { refuseUnless } from './refusal'

export const LIMITS = {
  bodyBytes: 4096,
  gameName: 100,
  turns: 1000,
  /** Seats that a room may have beyond its players, for those who were removed. */
  removedPlayers: 700,
  placeRequests: 50,
  browsersInPlace: 10,
  onEndMs: 30_000,
}

/** For one address, except `requests`, which is for one browser. */
const PER_MINUTE = { newRooms: 120, newPlayers: 3000, wrongCodes: 1000, requests: 1200 }

const MINUTE_MS = 60_000
const MOST_COUNTS = 100_000

type Kind = keyof typeof PER_MINUTE

export interface RateLimits {
  /** Refuses if the limit has been reached. */
  readonly check: (kind: Kind, who: string) => void
  /** Checks, and counts one more. */
  readonly spend: (kind: Kind, who: string) => void
}

/** Counts are dropped each minute, or sooner in a flood, so they never grow with the players seen. */
export function createRateLimits(): RateLimits {
  const counts = {
    newRooms: new Map(),
    newPlayers: new Map(),
    wrongCodes: new Map(),
    requests: new Map(),
  }
  let since = Date.now()

  function check(kind: Kind, who: string): number {
    if (Math.abs(Date.now() - since) >= MINUTE_MS) {
      for (const each of Object.values(counts)) each.clear()
      since = Date.now()
    }
    const count: number = counts[kind].get(who) ?? 0
    refuseUnless(count < PER_MINUTE[kind], 'too-frequent')
    return count
  }

  return {
    check,
    spend(kind, who) {
      const count = check(kind, who)
      if (counts[kind].size >= MOST_COUNTS) counts[kind].clear()
      counts[kind].set(who, count + 1)
    },
  }
}
