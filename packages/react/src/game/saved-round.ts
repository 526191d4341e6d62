import { contains } from '@engine/range'
import { replay, standing, type Turn } from '@engine/round'
import { guessCounts } from '@engine/rules'
import type { Progress, RoundState } from './round-state'
import type { RoundStore } from './round-store'
import type { Setup } from './setup'
import type { Store } from './store'

/** Format 1, as docs/storage.md describes it. */
interface SavedRound extends Omit<Progress, 'round'> {
  readonly version: 1
  readonly setup: Setup
  readonly turns: readonly Turn[]
  readonly stopped?: boolean
}

function makeSaved(setup: Setup, progress: Progress): string {
  const { id, restarts, round, secret, prediction, assisted } = progress
  const { turns, stopped } = round
  const saved = { version: 1, setup, id, restarts, turns, stopped, secret, prediction, assisted }
  return JSON.stringify(saved)
}

/** The saved progress, or `null` if it belongs to another game. Damaged text may also throw. */
function parseSaved(setup: Setup, text: string, { round: { rules } }: Progress): Progress | null {
  const saved = JSON.parse(text) as SavedRound
  const { id, restarts, secret, prediction } = saved
  const round = replay({ rules, turns: [] }, saved.turns, 'turns')
  const fits =
    saved.version === 1 &&
    JSON.stringify(saved.setup) === JSON.stringify(setup) &&
    typeof id === 'string' &&
    contains({ min: 0, max: Infinity }, restarts) &&
    (secret === null || contains(standing(round).range, secret)) &&
    (prediction === null || contains(guessCounts(rules.maxGuesses), prediction))
  if (!fits) return null
  return {
    id,
    restarts,
    round: saved.stopped ? { ...round, stopped: true } : round,
    secret,
    prediction,
    assisted: !!saved.assisted,
  }
}

/**
 * Saves the store's round on each change. The view that it returns loads the saved round when it
 * is first read, which a server never does, and then follows other tabs.
 */
export function saveRound(
  store: RoundStore,
  setup: Setup,
  storageKey: string,
): Store<RoundState> & { readonly follow: () => void } {
  const key = `gg-round:${storageKey}`
  // What storage last held. While writes fail it stays the same, so it never undoes newer turns.
  let seen: string | null | undefined

  function follow(): void {
    const isFirstLook = seen === undefined
    seen ??= null
    try {
      const text = localStorage.getItem(key)
      if (text === seen) return
      seen = text
      const saved = text && parseSaved(setup, text, store.get())
      if (!saved) return
      const isBehindInitialTurns =
        isFirstLook && !saved.restarts && saved.round.turns.length < store.get().round.turns.length
      if (!isBehindInitialTurns) store.load(saved)
    } catch {
      // Blocked or damaged storage never stops a game.
    }
  }

  store.subscribe(() => {
    const { id, restarts, prediction } = store.get()
    // A hint or a refusal alone must not replace a round that was saved under other options.
    if (seen && !id && !restarts && prediction === null) return
    const text = makeSaved(setup, store.get())
    try {
      if (text !== seen) localStorage.setItem(key, text)
      seen = text
    } catch {
      // Nor does a full one.
    }
  })

  return {
    follow,
    get() {
      if (seen === undefined) follow()
      return store.get()
    },
    subscribe(listener) {
      const unsubscribe = store.subscribe(listener)
      addEventListener('storage', follow)
      follow()
      return () => {
        unsubscribe()
        removeEventListener('storage', follow)
      }
    },
  }
}
