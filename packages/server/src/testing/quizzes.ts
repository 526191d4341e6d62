import { expect } from 'vitest'
import { browser, serve, visitor } from './browsers'
import { foundInFiles } from './sqlite-files'

export const JAR = { question: 'How many sweets?', secret: 340 }

export const guessOf = (guess, index = 0) => ({ type: 'set-guess', index, guess })

export const entryOf = (name, guess, more = {}) => ({
  type: 'add-entry',
  name,
  guesses: [{ index: 0, guess }],
  ...more,
})

/** What a page sends for a name, a reply and a guess that were typed together. */
export const joinOf = (name, guess, more = {}) => ({
  type: 'join',
  name,
  reply: `${name}@example.com`,
  first: [guessOf(guess)],
  ...more,
})

/** A contest that asks for an address. The host uses one server, and everybody else another. */
export async function openContest(database, setup = {}) {
  const servers = [1, 2].map(() => serve(database, { rooms: true }))
  const opener = browser(servers[0])
  const quiz = { questions: [JAR] }
  const { code } = await opener.open({ kind: 'quiz', pace: 'own', ask: 'Email?', quiz, ...setup })
  const host = { ...opener, ...opener.room(code) }
  const stranger = () => visitor(servers[1], code)
  async function enter(...given) {
    const page = stranger()
    const { me } = await page.send(joinOf(...given))
    expect(me).toBeTruthy()
    return { ...page, me }
  }
  const look = (asked) =>
    visitor(servers[1], code, { token: host.token }).send({ type: 'look', ...asked })
  return {
    ...{ database, servers, code, host, stranger, enter },
    entries: async () => (await look({ secrets: true })).sheet.entries,
    people: async () => (await look({ people: true })).hosting.people,
  }
}

/** The different matches in the rooms' rows, through a second connection, and in a SQLite file's bytes. */
export async function foundIn(database, pattern) {
  const columns = ['data FROM gg_rooms', 'name, data FROM gg_seats', 'data FROM gg_plays']
  const rows = await Promise.all(columns.map((each) => database.query(`SELECT ${each}`)))
  const inBytes = database.file ? foundInFiles(database.file, pattern) : []
  return [...new Set([...(JSON.stringify(rows).match(pattern) ?? []), ...inBytes])].sort()
}
