import type { Database } from '../store/database'
import { newCode } from './room-code'
import type { Access } from './stored-room'
import { insertRoom } from './write-rooms'

/** Stores a new room, and returns its code. */
export async function openRoom(
  database: Database,
  opener: Pick<Access, 'kind' | 'host' | 'hostKey'>,
  state: object,
): Promise<string> {
  const access = { ...opener, locked: false, coHosts: [], requests: [] }
  for (;;) {
    const code = newCode()
    if (await insertRoom(database, code, { access, state })) return code
  }
}
