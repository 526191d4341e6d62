import { PROTOCOL } from '@engine/protocol'
import { expect, it } from 'vitest'
import { openRoom, serve } from '../testing/browsers'
import { onEachDatabase } from '../testing/databases'

onEachDatabase((open) => {
  async function hosting() {
    const server = serve(await open(), { rooms: true })
    const { code, host } = await openRoom(server, { kind: 'class', puzzle: {} })
    async function watch(fields, headers = {}) {
      const asked = { protocol: PROTOCOL, code, kinds: ['class'], action: { type: 'watch' } }
      const init = { method: 'POST', headers, body: JSON.stringify({ ...asked, ...fields }) }
      const response = await server.fetch(new Request('http://site.test/api/guess/room', init))
      return { ...(await response.json()), setCookie: response.headers.get('set-cookie') }
    }
    const { setCookie } = await watch({ token: host.token })
    return { token: host.token, watch, setCookie, cookie: `a=b; ${setCookie.split(';')[0]}; c=d` }
  }
  const madeUp = () => ({ token: crypto.randomUUID(), isNewToken: true })

  it('the cookie is hidden from scripts, outlasts a year, and is secure on https', async () => {
    const { token, watch, setCookie } = await hosting()
    expect(setCookie).toBe(`gg-token=${token}; Max-Age=34560000; HttpOnly; SameSite=Lax`)
    expect((await watch({ token }, { origin: 'https://site.test' })).setCookie).toMatch(/; Secure$/)
  })

  it('a browser that has lost its storage gets its place and its token back', async () => {
    const { token, watch, cookie, setCookie } = await hosting()
    const back = await watch(madeUp(), { cookie })
    expect(back).toMatchObject({ view: { role: 'host' }, token, setCookie })
    const refused = await watch({ ...madeUp(), code: 'NONE' }, { cookie })
    expect(refused).toMatchObject({ problem: 'no-such-room', token })
  })

  it('a page keeps its own token if it had one, or if there is no cookie', async () => {
    const { watch, cookie } = await hosting()
    const own = await watch({ token: crypto.randomUUID() }, { cookie })
    expect([own.view.role, own.token]).toEqual(['visitor', undefined])
    const fields = madeUp()
    expect((await watch(fields, { cookie: 'gg-token=short' })).token).toBe(fields.token)
  })

  it("another site's page gets nothing from the cookie", async () => {
    const { watch, cookie } = await hosting()
    const reply = await watch(madeUp(), { cookie, origin: 'https://other.test' })
    expect(reply).toEqual({ problem: 'wrong-origin', setCookie: null })
  })
})
