// Quizzes are kept in IndexedDB, since a few photos would fill `localStorage`. Both formats share
// one store: a new store needs an upgrade, which any open tab of an older release would block.
import { createStore, promisifyRequest as resultOf, type UseStore } from 'idb-keyval'
import { isEmpty, isExpired, isSame, type KeptQuiz } from './kept-quiz'
import {
  fromRecords,
  fromVersion1,
  toRecords,
  type Photos,
  type RecordFault,
  type Records,
} from './quiz-records'

/** What storage has under an id. */
export type Found = KeptQuiz | RecordFault | 'missing'

/** A quiz for a list, without its photos. */
export interface Listed {
  readonly id: string
  readonly quiz: KeptQuiz | RecordFault
}

/** A quiz as one transaction read it. */
interface Reading {
  readonly found: Found
  readonly records: Records
  /** The record of format 1, if there is one. */
  readonly old: unknown
}

let database: UseStore | undefined
const channel = new BroadcastChannel('gg-demo:quizzes')

/** Calls `listener` when storage may have changed, and returns a function that stops it. */
export function watchStorage(listener: () => void): () => void {
  const watch = new AbortController()
  channel.addEventListener('message', listener, watch)
  // A frozen tab hears no messages, and a tab of an older release sends none.
  for (const name of ['visibilitychange', 'pageshow', 'focus']) {
    addEventListener(name, listener, watch)
  }
  return () => watch.abort()
}

/** Does all of `work` or none of it. It rejects if storage is blocked or full. */
async function inTransaction<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  database ??= createStore('gg-demo', 'quizzes')
  const [result] = await database(mode, (store) =>
    Promise.all([
      work(store).catch((error: unknown) => {
        if (!store.transaction.error) store.transaction.abort()
        throw error
      }),
      resultOf(store.transaction),
    ]),
  )
  if (mode === 'readwrite') channel.postMessage(null)
  return result
}

/** Every key that starts with these parts. An array sorts after any text. */
const under = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []])

async function namesUnder(store: IDBObjectStore, id: string, kind: string): Promise<string[]> {
  const keys = await resultOf(store.getAllKeys(under(id, kind)))
  return keys.map((key) => (key as string[])[2]!)
}

/** Makes `photos` those that the quiz has in storage, and reads only the ones that it lacks. */
async function readPhotos(store: IDBObjectStore, id: string, photos: Photos): Promise<void> {
  const names = await namesUnder(store, id, 'photo')
  for (const name of photos.keys()) if (!names.includes(name)) photos.delete(name)
  for (const name of names) {
    if (!photos.has(name)) photos.set(name, await resultOf(store.get([id, 'photo', name])))
  }
}

/** Without `photos`, each photo's name stands in its place. */
async function read(store: IDBObjectStore, id: string, photos?: Photos): Promise<Reading> {
  const names = await namesUnder(store, id, 'text')
  const values = await resultOf(store.getAll(under(id, 'text')))
  const old: unknown = await resultOf(store.get(id))
  if (photos) await readPhotos(store, id, photos)
  const records = new Map(names.map((name, index) => [name, values[index]]))
  if (records.size) {
    return {
      records,
      old,
      found: fromRecords(records, (name) => (photos ? photos.get(name) : name)),
    }
  }
  return { records, old, found: old === undefined ? 'missing' : fromVersion1(old) }
}

/** Writes the records and photos that differ from the stored ones, and deletes the unused. */
function write(
  store: IDBObjectStore,
  id: string,
  quiz: KeptQuiz,
  stored: { records: Records; photos: Photos },
): Photos {
  const { records, photos } = toRecords(quiz, stored.photos)
  const kinds = [
    ['text', stored.records, records],
    ['photo', stored.photos, photos],
  ] as const
  for (const [kind, before, after] of kinds) {
    for (const [name, value] of after) {
      if (!isSame(before.get(name), value)) store.put(value, [id, kind, name])
    }
    for (const name of before.keys()) if (!after.has(name)) store.delete([id, kind, name])
  }
  return photos
}

/** A quiz, and whether a tab of an older release has written another version of it. */
export interface Loaded {
  readonly found: Found
  readonly hasOldCopy: boolean
}

const hasOldCopy = ({ records, old }: Reading): boolean =>
  records.size > 0 && typeof fromVersion1(old) !== 'string'

/** Reads a quiz. `photos` is a cache of its stored photos, which this keeps up to date. */
export const loadQuiz = (id: string, photos: Photos): Promise<Loaded> =>
  inTransaction('readonly', async (store) => {
    const reading = await read(store, id, photos)
    return { found: reading.found, hasOldCopy: hasOldCopy(reading) }
  })

/** Reads, changes and writes a quiz in one transaction. One that cannot be read is left as it is. */
export async function changeQuiz(
  id: string,
  change: (stored: KeptQuiz | null) => KeptQuiz | null,
  photos: Photos = new Map(),
): Promise<Loaded> {
  let written: Photos | undefined
  const loaded = await inTransaction('readwrite', async (store) => {
    const reading = await read(store, id, photos)
    const { found, records } = reading
    const isFault = found === 'damaged' || found === 'newer'
    const changed = isFault ? null : change(found === 'missing' ? null : found)
    if (changed) written = write(store, id, changed, { records, photos })
    // The first change moves a quiz out of format 1.
    if (changed && !records.size) store.delete(id)
    return { found: changed ?? found, hasOldCopy: hasOldCopy(reading) }
  })
  written?.forEach((address, name) => photos.set(name, address))
  return loaded
}

/** Deletes a quiz for good, with its photos. */
export const eraseQuiz = (id: string): Promise<void> =>
  inTransaction('readwrite', async (store) => {
    store.delete(under(id))
    store.delete(id)
  })

/** Every quiz, the latest first. */
export const listQuizzes = (): Promise<Listed[]> =>
  inTransaction('readonly', async (store) => {
    const keys = await resultOf(store.getAllKeys())
    const ids = new Set(keys.map((key) => String(Array.isArray(key) ? key[0] : key)))
    const all: Listed[] = []
    for (const id of ids) {
      const { found } = await read(store, id)
      if (found !== 'missing') all.push({ id, quiz: found })
    }
    const timeOf = ({ quiz }: Listed): number => (typeof quiz === 'string' ? 0 : quiz.at)
    return all.sort((a, b) => timeOf(b) - timeOf(a))
  })

/** An old tab writes a whole quiz and cannot be merged, so what it wrote becomes a quiz of its own. */
async function keepOldCopy(id: string): Promise<void> {
  if (!hasOldCopy(await inTransaction('readonly', (store) => read(store, id)))) return
  await inTransaction('readwrite', async (store) => {
    const copy = fromVersion1(await resultOf(store.get(id)))
    if (typeof copy === 'string') return
    const nothing = { records: new Map(), photos: new Map() }
    write(store, `${id}-${copy.at.toString(36)}`, { ...copy, isFromOldTab: true }, nothing)
    store.delete(id)
  })
}

/** Lists what old tabs wrote as copies, and clears what can no longer be brought back. */
export async function tidyQuizzes(now: number): Promise<void> {
  const isKept = ({ at }: { at: number }): boolean => !isExpired(at, now)
  for (const { id, quiz } of await listQuizzes()) {
    await keepOldCopy(id)
    if (typeof quiz === 'string') continue
    const unusedSince = isEmpty(quiz) ? quiz.at : quiz.deletedAt
    if (unusedSince && isExpired(unusedSince, now)) await eraseQuiz(id)
    else if (!quiz.removed.every(isKept)) {
      await changeQuiz(id, (last) => last && { ...last, removed: last.removed.filter(isKept) })
    }
  }
}
