import { pause } from './pause'
import { Refusal } from './refusal'

const MOST_ATTEMPTS = 20
const PAUSE_STEP_MS = 10

/** An attempt returns this when its write lost to another process, to be tried again. */
export const CONFLICT = Symbol('conflict')

type Attempt<Value> = () => Promise<Value | typeof CONFLICT>

export type InOrder = <Value>(key: string, attempt: Attempt<Value>) => Promise<Value>

async function untilWritten<Value>(attempt: Attempt<Value>): Promise<Value> {
  for (let count = 0; count < MOST_ATTEMPTS; count++) {
    const outcome = await attempt()
    if (outcome !== CONFLICT) return outcome
    // Tried again at once, it would stay just behind a busy process and lose every time.
    await pause(count * PAUSE_STEP_MS)
  }
  throw new Refusal('unavailable')
}

/**
 * Runs the changes to one thing in order. The database's version checks are what keeps them right;
 * this only saves a burst in one process from failing those checks again and again.
 */
export function createQueues(): InOrder {
  const lastInQueue = new Map<string, Promise<unknown>>()
  return async function inOrder<Value>(key: string, attempt: Attempt<Value>): Promise<Value> {
    const run = (): Promise<Value> => untilWritten(attempt)
    const mine = lastInQueue.get(key)?.then(run, run) ?? run()
    lastInQueue.set(key, mine)
    try {
      return await mine
    } finally {
      if (lastInQueue.get(key) === mine) lastInQueue.delete(key)
    }
  }
}
