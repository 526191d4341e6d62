// A link that holds a whole puzzle or quiz. docs/demo.md has the format, which people keep links in.
import { fromUint8Array, toUint8Array } from 'js-base64'
import { checksumOf, hasChecksum } from './checksum'

/** Why a link cannot be opened. */
export type LinkFault = 'damaged' | 'newer'

/** Its own inverse. It keeps the answer from a glance or a base64 decoder, and no more. */
const scramble = (bytes: Uint8Array): Uint8Array =>
  bytes.map((byte, index) => byte ^ (index * 151 + 89))

/** The query that holds a value. The checksum is last and of one length, so it is plain where it ends. */
export function makePackedQuery(version: string, value: unknown): string {
  const packed = fromUint8Array(scramble(new TextEncoder().encode(JSON.stringify(value))), true)
  return `v=${version}&p=${packed}&c=${checksumOf(`${version}.${packed}`)}`
}

/** The value in a query. `revive` checks it, and returns `null` or throws if it is wrong. */
export function parsePackedQuery<Packed, Value>(
  query: string,
  versions: readonly string[],
  revive: (packed: Packed, version: string) => Value | null,
): Value | LinkFault {
  const given = new URLSearchParams(query)
  const version = given.get('v') ?? ''
  const packed = given.get('p') ?? ''
  if (!hasChecksum(given, `${version}.${packed}`)) return 'damaged'
  if (!versions.includes(version)) return 'newer'
  try {
    const json = new TextDecoder().decode(scramble(toUint8Array(packed)))
    return revive(JSON.parse(json), version) ?? 'damaged'
  } catch {
    return 'damaged'
  }
}
