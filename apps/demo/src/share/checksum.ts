import { str as crc32 } from 'crc-32'

/** Eight hex digits that end a link, and show whether it arrived whole. */
export const checksumOf = (text: string): string =>
  (crc32(text) >>> 0).toString(16).padStart(8, '0')

/** Whether a link's `c` is the checksum of `text`. A sentence or a chat app may have added to it. */
export const hasChecksum = (given: URLSearchParams, text: string): boolean =>
  /^[a-z\d]*/i.exec(given.get('c') ?? '')![0] === checksumOf(text)
