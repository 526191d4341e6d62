import type { Action } from '@engine/protocol'
import { LIMITS } from '../limits'
import { Refusal, refuseUnless } from '../refusal'

export type Body = Readonly<Record<string, unknown>>

export const isObject = (value: unknown): value is Body =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A body of unknown length is read only as far as the limit. */
function readText(request: Request): Promise<string> {
  const length = request.headers.get('content-length')
  refuseUnless(Number(length) <= LIMITS.bodyBytes, 'too-large')
  if (length !== null || !request.body) return request.text()
  let bytes = 0
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length
      refuseUnless(bytes <= LIMITS.bodyBytes, 'too-large')
      next.enqueue(chunk)
    },
  })
  return new Response(request.body.pipeThrough(limit)).text()
}

export async function readBody(request: Request): Promise<Body> {
  let body: unknown
  try {
    body = JSON.parse(await readText(request))
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('bad-request')
  }
  refuseUnless(isObject(body), 'bad-request')
  return body
}

// Hashing goes through another thread, and costs as much as a read of the database.
const recentIds = new Map<string, string>()
const MOST_RECENT_IDS = 20_000

/** A token is its browser's password, so only its hash is stored or shown. */
export async function idOf(token: unknown): Promise<string> {
  refuseUnless(typeof token === 'string' && /^[\w-]{20,100}$/.test(token), 'bad-request')
  const known = recentIds.get(token)
  if (known) return known
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(token))
  const id = Array.from(new BigUint64Array(hash, 0, 2), (half) => half.toString(36)).join('-')
  if (recentIds.size >= MOST_RECENT_IDS) recentIds.clear()
  recentIds.set(token, id)
  return id
}

const isWhole = Number.isSafeInteger
const isText = (value: unknown): boolean => typeof value === 'string' && !value.includes('\0')

const IS_WELL_FORMED: Record<Action['type'], (action: Body) => boolean> = {
  watch: ({ seen }) => seen === undefined || isText(seen),
  guess: ({ round, turn, guess }) => [round, turn, guess].every(isWhole),
  'give-up': ({ round }) => isWhole(round),
  restart: ({ round }) => isWhole(round),
  end: ({ round }) => isWhole(round),
  hide: ({ round, secret }) => [round, secret].every(isWhole),
  start: ({ round, puzzle }) => isWhole(round) && (puzzle === undefined || isObject(puzzle)),
  join: ({ name }) => typeof name === 'string',
  remove: ({ id }) => isText(id),
  lock: ({ locked }) => typeof locked === 'boolean',
}

export function readAction(action: unknown): Action {
  refuseUnless(isObject(action) && typeof action.type === 'string', 'bad-request')
  refuseUnless(Object.hasOwn(IS_WELL_FORMED, action.type), 'bad-request')
  refuseUnless(IS_WELL_FORMED[action.type as Action['type']](action), 'bad-request')
  return action as Action
}
