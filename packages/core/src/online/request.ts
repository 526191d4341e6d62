import { assertValid } from '@engine/assert'
import type { ProblemCode } from '@engine/protocol'
import { newId } from '../round/round-state'
import { read, write } from '../storage'
import type { RemoteGameOptions } from './types'

/** The server's own codes, and those that the page works out. */
export type OnlineProblem = ProblemCode | 'offline' | 'no-server' | 'too-late'

export type Answer<View> =
  | { readonly view: View; readonly problem?: undefined }
  | { readonly view?: undefined; readonly problem: OnlineProblem }

export type Server = Pick<RemoteGameOptions, 'server' | 'headers'>

const TIMEOUT_MS = 10_000
/** The server holds a long poll for 20 seconds. */
const POLL_TIMEOUT_MS = 30_000

const tokens = new Map<string, string>()

export function assertText(name: string, value: unknown): void {
  assertValid(typeof value === 'string', name, value, 'a string')
}

/** What this browser is known by. Each server has its own, so none can play as it at another. */
function tokenFor(address: string): string {
  const key = `gg-token:${address}`
  const stored = read(key)
  // Where storage is blocked, it lasts as long as the page.
  const token = stored ?? tokens.get(key) ?? [newId(), newId(), newId()].join('-')
  tokens.set(key, token)
  if (stored === null) write(key, token)
  return token
}

/** A fault in the site's `headers` looks like a lost connection, so it is logged as well. */
function headersWithin(
  headers: Server['headers'],
  signal: AbortSignal,
): Promise<HeadersInit | undefined> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', reject)
    Promise.resolve()
      .then(headers)
      .then(resolve, (error) => {
        console.error(error)
        reject(error)
      })
  })
}

/** Sends one request. It never throws: a failure is a problem. `poll` aborts a long one. */
export async function request<View>(
  { server, headers }: Server,
  route: 'game' | 'room' | 'new-room',
  body: object,
  poll?: AbortSignal,
): Promise<Answer<View>> {
  const controller = new AbortController()
  const abort = (): void => controller.abort()
  const timer = setTimeout(abort, poll ? POLL_TIMEOUT_MS : TIMEOUT_MS)
  poll?.addEventListener('abort', abort)
  try {
    const address = new URL(server, location.href).href.replace(/\/$/, '')
    const response = await fetch(`${address}/v1/${route}`, {
      method: 'POST',
      headers: await headersWithin(headers, controller.signal),
      credentials: 'include',
      body: JSON.stringify({ ...body, token: tokenFor(address) }),
      signal: controller.signal,
    })
    const isJson = response.headers.get('content-type')?.includes('json')
    const answer = (isJson ? await response.json() : null) as Answer<View> | null
    if (answer?.view || typeof answer?.problem === 'string') return answer
    // A proxy answers for a server that is down or busy. Static hosts refuse a POST with 501 too.
    const isDown = response.status === 429 || (response.status >= 500 && response.status !== 501)
    return { problem: isDown ? 'offline' : 'no-server' }
  } catch {
    return { problem: 'offline' }
  } finally {
    clearTimeout(timer)
    poll?.removeEventListener('abort', abort)
  }
}
