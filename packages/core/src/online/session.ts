import type { Action } from '@engine/protocol'
import type { OnlineProblem, Outcome } from './request'

export interface SessionState {
  /** Why the page cannot get the server's state. The next reply clears it. */
  readonly failure: OnlineProblem | null
  /** Why the last action was refused. The next action clears it. */
  readonly refusal: OnlineProblem | null
}

interface SessionOptions<View> {
  readonly ask: (action: Action, poll?: AbortSignal) => Promise<Outcome<View>>
  readonly set: (change: Partial<SessionState>) => void
  /** Called with each view. For a refused action, it is called without one. */
  readonly onReply: (view: View | undefined, action: Action) => void
  /** How long to wait after a view before asking for the next, or `null` not to ask. */
  readonly pauseAfter: (view: View) => number | null
}

export interface Session {
  /** Queues an action, and retries it until the server replies. The server ignores a repeat. */
  readonly send: (action: Action) => void
  /** Resolves once the server has replied to every action queued so far. */
  readonly whenSent: () => Promise<void>
  /** Follows the server while the page is in view, until the returned function is called. */
  readonly follow: () => () => void
  /** Asks for the server's state now. */
  readonly refresh: () => void
  readonly close: () => void
}

const PAGE_EVENTS = ['visibilitychange', 'online', 'offline', 'pageshow']

const PLAYER_EVENTS = ['click', 'keydown', 'focus']

/** Problems that a retry cannot fix. */
const FINAL: unknown[] = [
  'no-such-game',
  'game-closed',
  'no-rounds-left',
  'no-such-room',
  'wrong-kind',
  'no-rooms',
  'wrong-origin',
  'bad-request',
]

export const isTemporary = (problem: OnlineProblem | null | undefined): boolean =>
  problem === 'offline' || problem === 'unavailable'

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Waits 0.5 to 4 seconds, with jitter so that a whole class does not retry at the same moment. */
const backOff = (failures: number): Promise<void> =>
  pause(500 * 2 ** Math.min(failures, 3) * (0.75 + Math.random() / 2))

export function createSession<View extends object>({
  ask,
  set,
  onReply,
  pauseAfter,
}: SessionOptions<View>): Session {
  let queue = Promise.resolve()
  let watcher: AbortController | undefined
  let followers = 0
  let isClosed = false
  let hasSeenServer = false
  let resume: (() => void) | undefined
  const onPlayerEvent = (): void => resume?.()

  async function askServer(action: Action, poll?: AbortSignal): Promise<Outcome<View>> {
    const outcome = await ask(action, poll)
    hasSeenServer ||= !!outcome.view
    // The game server replied before, so this is probably a Wi-Fi sign-in page or a deployment: retry.
    return hasSeenServer && outcome.problem === 'no-server' ? { problem: 'offline' } : outcome
  }

  async function deliver(action: Action): Promise<void> {
    // The first try is made even after `close`, so that "Give up and leave" reaches the server.
    for (let failures = 0; !failures || !isClosed; failures++) {
      const { view, problem = null } = await askServer(action)
      if (isClosed) return
      if (isTemporary(problem)) {
        set({ failure: problem })
        await backOff(failures)
      } else {
        set({ failure: null, refusal: problem })
        // Restart the poll. After a refusal the view may be stale, and after a join the role has changed.
        if (problem || action.type === 'join') queueMicrotask(refresh)
        // In a microtask, so that an error in a site's callback is reported and does not break the queue.
        return queueMicrotask(() => onReply(view, action))
      }
    }
  }

  async function watch(signal: AbortSignal): Promise<void> {
    let seen: string | undefined
    let failures = 0
    while (!signal.aborted) {
      const sentBefore = queue
      await sentBefore
      if (signal.aborted) return
      const action = { type: 'watch', seen } as const
      const { view, problem } = await askServer(action, signal)
      if (signal.aborted) return
      seen = undefined
      // An action was sent during the poll, so this view may be older than that action's reply.
      if (view && queue !== sentBefore) continue

      set({ failure: problem ?? null })
      if (view) {
        onReply(view, action)
        seen = (view as { tag?: string }).tag
        failures = 0
        const wait = pauseAfter(view)
        if (wait === null) return
        if (wait) await pause(wait)
      } else if (problem === 'signed-out') {
        // Signing in takes a click or a key, so wait for one. The pause lets the sign-in finish.
        await new Promise<void>((resolve) => (resume = resolve))
        await backOff(1)
      } else {
        if (FINAL.includes(problem)) return
        await backOff(failures++)
      }
    }
  }

  function refresh(): void {
    watcher?.abort()
    if (!followers || document.hidden) return
    watcher = new AbortController()
    void watch(watcher.signal)
  }

  return {
    refresh,
    whenSent: () => queue,
    send(action) {
      set({ refusal: null })
      queue = queue.then(() => deliver(action))
    },
    follow() {
      followers++
      for (const name of PAGE_EVENTS) addEventListener(name, refresh)
      for (const name of PLAYER_EVENTS) addEventListener(name, onPlayerEvent, true)
      refresh()
      return () => {
        if (--followers) return
        for (const name of PAGE_EVENTS) removeEventListener(name, refresh)
        for (const name of PLAYER_EVENTS) removeEventListener(name, onPlayerEvent, true)
        refresh()
      }
    },
    close() {
      isClosed = true
    },
  }
}
