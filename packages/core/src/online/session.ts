import type { Action } from '@engine/protocol'
import type { Answer, OnlineProblem } from './request'

export interface SessionState {
  /** Why the server's state is not known now. It ends with the next answer. */
  readonly failure: OnlineProblem | null
  /** Why the last action was refused. It ends with the next action. */
  readonly refusal: OnlineProblem | null
}

interface SessionOptions<View> {
  readonly ask: (action: Action, poll?: AbortSignal) => Promise<Answer<View>>
  readonly set: (change: Partial<SessionState>) => void
  /** Gets each view, and each refused action with none. */
  readonly onAnswer: (view: View | undefined, action: Action) => void
  /** How long to wait after a view before asking for the next, or `null` not to ask. */
  readonly pauseAfter: (view: View) => number | null
}

export interface Session {
  /** Actions go one by one, each until it is answered. The server counts a repeat once. */
  readonly send: (action: Action) => void
  /** Follows the server while the page is in view, until the function returned is called. */
  readonly follow: () => () => void
  /** Asks for the server's state now. */
  readonly refresh: () => void
  readonly close: () => void
}

const PAGE_EVENTS = ['visibilitychange', 'online', 'offline', 'pageshow']

/** Any other problem may end by itself: a player signs in, or a limit's minute passes. */
const FINAL: unknown[] = ['no-such-game', 'no-such-room', 'no-rooms', 'wrong-origin', 'bad-request']

export const isPassing = (problem: OnlineProblem | null | undefined): boolean =>
  problem === 'offline' || problem === 'unavailable'

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** From half a second to about four, and uneven, so that a class does not come back all at once. */
const backOff = (failures: number): Promise<void> =>
  pause(500 * 2 ** Math.min(failures, 3) * (0.75 + Math.random() / 2))

export function createSession<View extends object>({
  ask,
  set,
  onAnswer,
  pauseAfter,
}: SessionOptions<View>): Session {
  let queue = Promise.resolve()
  let watcher: AbortController | undefined
  let followers = 0
  let isClosed = false
  let hasAnswered = false

  async function askServer(action: Action, poll?: AbortSignal): Promise<Answer<View>> {
    const answer = await ask(action, poll)
    hasAnswered ||= !!answer.view
    // Where a game server has been, some other page is a Wi-Fi's sign-in or a deployment under way.
    return hasAnswered && answer.problem === 'no-server' ? { problem: 'offline' } : answer
  }

  async function deliver(action: Action): Promise<void> {
    // It gets its first try even if the page has moved on, as after "Give up and leave".
    for (let failures = 0; !failures || !isClosed; failures++) {
      const { view, problem = null } = await askServer(action)
      if (isClosed) return
      if (isPassing(problem)) {
        set({ failure: problem })
        await backOff(failures)
      } else {
        set({ failure: null, refusal: problem })
        // A refusal may mean that the page is behind, and a visitor who joins needs a player's poll.
        if (problem || action.type === 'join') queueMicrotask(refresh)
        // Outside the queue, so that a site's callback that throws is reported, and stops nothing.
        return queueMicrotask(() => onAnswer(view, action))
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
      // This view may be older than the answer to an action that has gone out since.
      if (view && queue !== sentBefore) continue

      set({ failure: problem ?? null })
      if (view) {
        onAnswer(view, action)
        seen = (view as { tag?: string }).tag
        failures = 0
        const wait = pauseAfter(view)
        if (wait === null) return
        if (wait) await pause(wait)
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
    send(action) {
      set({ refusal: null })
      queue = queue.then(() => deliver(action))
    },
    follow() {
      followers++
      for (const name of PAGE_EVENTS) addEventListener(name, refresh)
      refresh()
      return () => {
        if (--followers) return
        for (const name of PAGE_EVENTS) removeEventListener(name, refresh)
        refresh()
      }
    },
    close() {
      isClosed = true
    },
  }
}
