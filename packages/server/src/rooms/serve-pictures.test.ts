import { expect, it, vi } from 'vitest'
import { browser, serve } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

const options = { rooms: true, pictures: true }
const idOf = (index) => `a-long-picture-id-${index}`

/** A JPEG's first bytes, and then every value that a byte can have. */
const photoOf = (index, length) =>
  Buffer.concat([
    Buffer.from([0xff, 0xd8, 0xff, index]),
    Buffer.alloc(length - 4, Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))),
  ])

onEachDatabase((open) => {
  /** The host uses one server, and the phones another. */
  async function roomWith(photos) {
    const database = await open()
    const host = browser(serve(database, options), { kinds: ['quiz'] })
    const quiz = { questions: [{ question: 'How many?' }] }
    const { code } = await host.open({ kind: 'quiz', pace: 'own', quiz })
    for (const [index, photo] of photos.entries()) {
      await host.post('picture', { code, id: idOf(index), base64: photo.toString('base64') })
    }
    const store = database.store()
    const row = vi.spyOn(store.database, 'row')
    const other = serve({ store: () => store }, options)
    const get = (index) =>
      other.fetch(new Request(`http://site.test/picture/${code}/${idOf(index)}`))
    const isWhole = async (index) =>
      photos[index].equals(Buffer.from(await (await get(index)).arrayBuffer()))
    const reads = () => row.mock.calls.filter(([sql]) => sql.includes('base64')).length
    return { host: host.room(code), get, isWhole, reads, row }
  }

  it('300 phones get a photo whole, from one read', async () => {
    const { isWhole, reads } = await roomWith([photoOf(0, 277_000)])
    const wholes = await Promise.all(Array.from({ length: 300 }, () => isWhole(0)))
    expect(new Set([...wholes, await isWhole(0)])).toEqual(new Set([true]))
    expect(reads()).toBe(1)
  })

  it('a photo is not served once another process has deleted its room', async () => {
    const { host, get } = await roomWith([photoOf(0, 1000)])
    expect((await get(0)).status).toBe(200)
    await host.send({ type: 'delete' })
    expect((await get(0)).status).toBe(404)
  })

  it('a read that failed is not kept', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const { get, isWhole, row } = await roomWith([photoOf(0, 1000)])
    row.mockRejectedValueOnce(new Error('down'))
    expect((await get(0)).status).toBe(503)
    expect(await isWhole(0)).toBe(true)
  })

  it('past 20 MB, the photo that was asked for longest ago is dropped', async () => {
    const photos = Array.from({ length: 41 }, (_, index) => photoOf(index, 500_000))
    const { isWhole, reads } = await roomWith(photos)
    for (const index of [...photos.keys(), 40, 1]) expect(await isWhole(index)).toBe(true)
    expect(reads()).toBe(41)
    await isWhole(0)
    expect(reads()).toBe(42)
  }, 30_000)
})
