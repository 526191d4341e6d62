import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { CONFLICT, createQueues } from './queues'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function outcomeOf(attempt) {
  const outcome = createQueues()('room', attempt).catch(({ code }) => code)
  await vi.runAllTimersAsync()
  return outcome
}

it("a change outlasts a second of another process's writes", async () => {
  const busyUntil = Date.now() + 1000
  expect(await outcomeOf(async () => (Date.now() < busyUntil ? CONFLICT : 'written'))).toBe(
    'written',
  )
})

it('a change that never gets its turn is refused', async () => {
  expect(await outcomeOf(async () => CONFLICT)).toBe('unavailable')
})
