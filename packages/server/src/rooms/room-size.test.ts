import { DAY_MS } from '@engine/modes/mode'
import { afterEach, expect, it, vi } from 'vitest'
import { browser, serve } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'
import { JAR } from '../testing/quizzes'

/** About 10,300 bytes, so 49 of them fit in a room and 50 do not. */
const LONG = {
  question: '寿'.repeat(200),
  explanation: '寿'.repeat(1000),
  amount: { decimals: 0, currency: 'USD', grouping: true },
  min: 100_000_000,
  max: 999_999_999,
  secret: 500_000_000,
  picture: { src: `https://site.test/${'寿'.repeat(1980)}`, alt: '寿'.repeat(200) },
}
const quizOf = (long) => ({
  kind: 'quiz',
  quiz: { questions: [...Array(50 - long).fill(JAR), ...Array(long).fill(LONG)] },
})
const editOf = (code, question, index = 0) => ({
  code,
  kinds: ['quiz'],
  action: { type: 'edit-question', index, question },
})

afterEach(() => void vi.useRealTimers())

onEachDatabase((open) => {
  it('an edit cannot take a room past 512 kB', async () => {
    const database = await open()
    const host = browser(serve(database, { rooms: true }))
    const { code } = await host.open(quizOf(49))
    const stored = () => database.query('SELECT data FROM gg_rooms')
    const before = await stored()
    expect(await host.post('edit-room', editOf(code, LONG))).toEqual({ problem: 'too-large' })
    expect(await stored()).toEqual(before)
    await host.post('edit-room', editOf(code, JAR, 49))
    expect(await host.post('edit-room', editOf(code, LONG))).not.toHaveProperty('problem')
  })

  it("rooms and edits count against an address's 200 MB for the day", async () => {
    vi.setSystemTime(Date.now())
    const store = (await open()).store()
    const options = { rooms: true, address: ({ headers }) => headers.get('from') }
    const server = serve({ store: () => store }, options)
    const [host, other] = ['a', 'b'].map((from) => browser(server, { headers: { from } }))
    const { code } = await host.open(quizOf(0))

    // The limit is counted in memory, so the 400 rooms that use it up are not written.
    const insert = vi.spyOn(store.database, 'change').mockResolvedValue(true)
    let opened = 0
    while (opened < 500 && (await host.open(quizOf(49))).code) {
      if (++opened % 100 === 0) vi.setSystemTime(Date.now() + 60_000)
    }
    insert.mockRestore()
    const bytes = opened * Buffer.byteLength(JSON.stringify(quizOf(49)))
    expect(Math.round(bytes / 2e6)).toBe(100)

    const edits = []
    for (let index = 0; index < 49; index++) {
      edits.push((await host.post('edit-room', editOf(code, LONG, index))).problem)
    }
    expect(edits.at(-1)).toBe('too-frequent')
    expect(await other.open(quizOf(49))).toHaveProperty('code')
    vi.setSystemTime(Date.now() + DAY_MS)
    expect(await host.open(quizOf(49))).toHaveProperty('code')
  })
})
