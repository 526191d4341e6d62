// A page that closes aborts its transactions. `localStorage` writes at once, so the edits that
// IndexedDB has not confirmed wait there for the next page.
import { newSeed } from '../../share/game-link'
import { readStored, writeStored } from '../../shell/use-stored'
import type { KeptQuiz } from './kept-quiz'
import type { Edit } from './merge'
import { fromRecords, toRecords, type Photos } from './quiz-records'

type Entries = [name: string, value: unknown][]

interface LeftEdit {
  readonly page: string
  readonly before: Entries
  readonly after: Entries
  /** Only those that IndexedDB lacks. */
  readonly photos: [name: string, address: string][]
}

const THIS_PAGE = newSeed()

// A page that comes back with the Back button still has its own edits.
const leftByOthers = (id: string): LeftEdit[] =>
  readStored<LeftEdit[]>(`unsaved:${id}`, (all) =>
    all.filter(
      ({ page, ...lists }) =>
        page !== THIS_PAGE &&
        [lists.before, lists.after, lists.photos].every((list) => list.every(Array.isArray)),
    ),
  ) ?? []

/** Stores edits for the next page. `stored` are the photos that IndexedDB has. */
export function leaveEdits(id: string, edits: readonly Edit[], stored: Photos): void {
  const known = new Map(stored)
  const left = edits.map((edit): LeftEdit => {
    const before = toRecords(edit.before, known)
    const after = toRecords(edit.after, known)
    const photos = [...after.photos].filter(([name]) => !known.has(name))
    for (const [name, address] of photos) known.set(name, address)
    return { page: THIS_PAGE, before: [...before.records], after: [...after.records], photos }
  })
  writeStored(`unsaved:${id}`, [...leftByOthers(id), ...left])
}

export function dropEdits(id: string): void {
  try {
    localStorage.removeItem(`gg-demo:unsaved:${id}`)
  } catch {
    // Blocked storage holds none.
  }
}

/** The edits that closed pages left. The caller must save them, or leave them again. */
export function takeEdits(id: string, stored: Photos): Edit[] {
  const left = leftByOthers(id)
  dropEdits(id)
  const photos = new Map([...stored, ...left.flatMap((edit) => edit.photos)])
  const revive = (entries: Entries): KeptQuiz | string =>
    fromRecords(new Map(entries), (name) => photos.get(name) ?? '')
  return left.flatMap((edit) => {
    const [before, after] = [revive(edit.before), revive(edit.after)]
    return typeof before === 'string' || typeof after === 'string' ? [] : { before, after }
  })
}
