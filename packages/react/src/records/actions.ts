import { demand } from '@engine/demand'
import { endsInHit } from '@engine/round'
import { beats } from './board'
import { makeFile, makeName, nameStart, parseFile } from './format'
import type { Mirror, Records } from './mirror'
import type { Shelf, Slot } from './shelf'
import type { RecordBook } from './types'

/** What a site can do to the records. */
export function recordActions(shelf: Shelf, mirror: Mirror): Omit<RecordBook, keyof Records> {
  return {
    add(board, result) {
      demand(typeof board === 'string', 'board', board, 'a string')
      demand(result?.id && result.turns, 'result', result, 'the result of a round that has ended')
      const { id, status, turns, assisted, prediction } = result
      if (mirror.slots().has(makeName({ board, id }))) return { newBest: false }

      const { boards, games } = mirror.get()
      // Later than every other game, even if the clock has stood still or gone back.
      const at = Math.max(Date.now(), (games.at(-1)?.at ?? 0) + 1)
      const found = endsInHit(result)
      const game = { board, id, at, status, guesses: turns.length, found, assisted, prediction }
      mirror.change([...mirror.unsaved(), game].map(shelf.write))
      return { newBest: beats(boards.get(board)?.best ?? null, game) }
    },

    reset(board) {
      const start = board === undefined ? '' : nameStart(board)
      const names = [...mirror.slots().keys()].filter((name) => name.startsWith(start))
      mirror.change(names.map(shelf.remove))
      // There may be room for them now.
      if (mirror.unsaved().length) mirror.change(mirror.unsaved().map(shelf.write))
    },

    exportText: () => makeFile(mirror.get().games),

    importText(text) {
      const games = parseFile(text)
      if (typeof games === 'string') return { ok: false, code: games }

      const written = new Map<string, Slot | null>()
      for (const game of games) {
        const name = makeName(game)
        if (mirror.slots().has(name) || written.has(name)) continue
        const [, slot] = shelf.write(game)
        written.set(name, slot)
        if (slot?.problem === 'full') {
          written.forEach((_, writtenName) => shelf.remove(writtenName))
          return { ok: false, code: 'too-large' }
        }
      }
      mirror.change([...written])
      return { ok: true, added: written.size }
    },
  }
}
