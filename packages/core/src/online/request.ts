import { assertValid } from '@engine/assert'
import type { ProblemCode, Reply } from '@engine/protocol'
import { newId } from '../round/round-state'
import { read, write } from '../storage'
import type { RemoteGameOptions } from './types'

/** The server's problem codes, and those that the page detects itself. */
export type OnlineProblem = ProblemCode | 'offline' | 'no-server' | 'round-restarted'

/** What a request led to: a view, or a problem. */
export type Outcome<View> =
  | { readonly view: View; readonly problem?: undefined }
  | { readonly view?: undefined; readonly problem: OnlineProblem }

/** The JSON of a response, which may not be from a game server at all. */
type AnyReply<View> = Partial<Extract<Reply<View>, { problem: unknown }> & { view: View }>

export type Server = Pick<RemoteGameOptions, 'server' | 'headers'>

const TIMEOUT_MS = 10_000
/** The server holds a long poll for 20 seconds, and a photo can take as long to send. */
const LONG_TIMEOUT_MS = 30_000

const tokens = new Map<string, string>()

export function assertText(name: string, value: unknown): void {
  assertValid(typeof value === 'string', name, value, 'a string')
}

export const addressOf = (server: string): string =>
  new URL(server, location.href).href.replace(/\/$/, '')

/** This browser's identity. Each server gets a different token, so it cannot use it on another. */
function tokenFor(address: string): string {
  const key = `gg-token:${address}`
  const stored = read(key)
  // If storage is blocked, the token stays in memory until the page closes.
  const token = stored ?? tokens.get(key) ?? [newId(), newId(), newId()].join('-')
  tokens.set(key, token)
  if (stored === null) write(key, token)
  return token
}

/** Calls the site's `headers`. Its error is logged, because the player sees only "No connection". */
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

/** Sends one request. It never throws. Passing `poll` makes it a long poll, which that signal aborts. */
export async function request<View>(
  { server, headers }: Server,
  route: 'game' | 'room' | 'new-room' | 'edit-room' | 'picture',
  body: object,
  poll?: AbortSignal,
): Promise<Outcome<View>> {
  const controller = new AbortController()
  const abort = (): void => controller.abort()
  const timer = setTimeout(abort, poll || route === 'picture' ? LONG_TIMEOUT_MS : TIMEOUT_MS)
  poll?.addEventListener('abort', abort)
  try {
    const address = addressOf(server)
    const response = await fetch(`${address}/v1/${route}`, {
      method: 'POST',
      headers: await headersWithin(headers, controller.signal),
      credentials: 'include',
      body: JSON.stringify({ ...body, token: tokenFor(address) }),
      signal: controller.signal,
    })
    const isJson = response.headers.get('content-type')?.includes('json')
    const reply: AnyReply<View> | null = isJson ? await response.json() : null
    if (reply?.view) return { view: reply.view }
    if (typeof reply?.problem === 'string') return { problem: reply.exact ?? reply.problem }
    // A proxy sends 429 or 5xx when the server is busy or down. 501 is a static host refusing a POST.
    const isDown = response.status === 429 || (response.status >= 500 && response.status !== 501)
    return { problem: isDown ? 'offline' : 'no-server' }
  } catch {
    return { problem: 'offline' }
  } finally {
    clearTimeout(timer)
    poll?.removeEventListener('abort', abort)
  }
}
