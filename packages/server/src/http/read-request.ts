import { isObject, type Fields } from '@engine/modes/shapes'
import { LIMITS } from '../limits'
import { Refusal, refuseUnless } from '../refusal'

/** A body of unknown length is read only as far as the limit. */
function readText(request: Request, mostBytes: number): Promise<string> {
  const length = request.headers.get('content-length')
  refuseUnless(Number(length) <= mostBytes, 'too-large')
  if (length !== null || !request.body) return request.text()
  let bytes = 0
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length
      refuseUnless(bytes <= mostBytes, 'too-large')
      next.enqueue(chunk)
    },
  })
  return new Response(request.body.pipeThrough(limit)).text()
}

/** How large a route's body may be. */
export interface BodyLimit {
  readonly mostBytes: number
  /** Whether this body may pass the usual limit. */
  readonly mayBeLarge?: (body: Fields) => boolean
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export async function readBody(request: Request, limit: BodyLimit): Promise<Fields> {
  const text = await readText(request, limit.mostBytes).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal('bad-request')
  })
  const body = parseJson(text)
  if (limit.mayBeLarge && !(isObject(body) && limit.mayBeLarge(body))) {
    refuseUnless(new TextEncoder().encode(text).length <= LIMITS.bodyBytes, 'too-large')
  }
  refuseUnless(isObject(body), 'bad-request')
  return body
}

// Hashing goes through another thread, and costs as much as a read of the database.
const recentIds = new Map<string, string>()
const MOST_RECENT_IDS = 20_000

/** A token is its browser's password, so only its hash is stored or shown. */
export async function browserOf(token: unknown): Promise<string> {
  refuseUnless(typeof token === 'string' && /^[\w-]{20,100}$/.test(token), 'bad-request')
  const known = recentIds.get(token)
  if (known) return known
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(token))
  const id = Array.from(new BigUint64Array(hash, 0, 2), (half) => half.toString(36)).join('-')
  if (recentIds.size >= MOST_RECENT_IDS) recentIds.clear()
  recentIds.set(token, id)
  return id
}
