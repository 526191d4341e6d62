import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { bodyOf, classInPlay, guessesIn, player, routeOf } from './support/players'
import { sqlite, startSite } from './support/servers'

/** The body never ends, so an answer shows that the server did not wait for it. */
async function postUnfinished(site, headers, start) {
  const sent = request(routeOf(site, 'room'), { method: 'POST', headers, agent: false })
  sent.write(start)
  const [response] = await once(sent, 'response')
  const reply = { status: response.statusCode, ...(await json(response)) }
  sent.destroy()
  return reply
}

test('refuses an oversized body before its end, with a length or in chunks', async () => {
  const site = await startSite(await sqlite())
  const tooLarge = { status: 413, problem: 'too-large' }
  expect(await postUnfinished(site, { 'Content-Length': 1e6 }, '{')).toEqual(tooLarge)
  expect(await postUnfinished(site, {}, ' '.repeat(5000))).toEqual(tooLarge)
  expect(await player(site, {}).open({ kind: 'duel' })).toHaveProperty('code')
})

test('a refused body closes its connection, so the next request is not lost on it', async () => {
  const site = await startSite(await sqlite())
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  async function post(text) {
    const sent = request(routeOf(site, 'new-room'), { method: 'POST', agent })
    // The server may close while the rest of the body is still being sent.
    sent.on('error', () => {}).write(text)
    const [response] = await once(sent.end(), 'response')
    return { connection: response.headers.connection, ...(await json(response)) }
  }
  expect(await post(' '.repeat(60_000))).toEqual({ connection: 'close', problem: 'too-large' })
  const good = bodyOf({ setup: { kind: 'duel' } })
  expect(await post(good)).toHaveProperty('view.code')
  agent.destroy()
})

test('refuses malformed requests, which cost no turn', async () => {
  const site = await startSite(await sqlite())
  const { code, pupils } = await classInPlay(site, ['Ana'])
  const [ana] = pupils
  const action = { type: 'guess', round: 1, turn: 0, guess: 5 }
  const whole = (change) => bodyOf({ token: ana.token, code, kinds: ['class'], action, ...change })
  const bodies = [
    ...['', 'fifty', 'null', '[]', whole().slice(0, -1), new Uint8Array([0xff, 0xfe])],
    ...[{ token: 5 }, { code: 5 }, { action: null }, { action: { type: 'win' } }].map(whole),
    ...[{ kinds: undefined }, { stamp: 5 }, { stamp: { sender: 'a', count: '1' } }].map(whole),
    ...['5', 5.5, null, 5001].map((guess) => whole({ action: { ...action, guess } })),
  ]
  for (const body of bodies) {
    const reply = await fetch(routeOf(site, 'room'), { method: 'POST', body })
    expect([reply.status, await reply.json()], `${body}`).toEqual([400, { problem: 'bad-request' }])
  }
  expect((await fetch(routeOf(site, 'room'))).status).toBe(400)
  expect(guessesIn(await ana.guess(7))).toEqual([7])
})

test('refuses too many new rooms from one address, whose class plays on', async () => {
  const site = await startSite(await sqlite())
  const { pupils } = await classInPlay(site, ['Ana'])
  const replies = await Promise.all(
    Array.from({ length: 124 }, () => player(site, {}).open({ kind: 'duel' })),
  )
  const refusals = replies.filter(({ code }) => !code)
  expect(refusals).toEqual(Array(5).fill({ status: 429, problem: 'too-frequent' }))
  expect(guessesIn(await pupils[0].guess(7))).toEqual([7])
})

test.each([
  ['ignores X-Forwarded-For', [], 429],
  ['with --behind-proxy, counts by its last entry', ['--behind-proxy'], 200],
])('the limit for an address %s', async (_, options, statusOfAnother) => {
  const site = await startSite(await sqlite(), ...options)
  async function openFrom(addresses) {
    const body = bodyOf({ setup: { kind: 'duel' } })
    const headers = { 'X-Forwarded-For': addresses }
    return (await fetch(routeOf(site, 'new-room'), { method: 'POST', headers, body })).status
  }
  await Promise.all(Array.from({ length: 120 }, () => openFrom('192.0.2.1')))
  expect(await openFrom('192.0.2.2, 192.0.2.1')).toBe(429)
  expect(await openFrom('192.0.2.1:50123')).toBe(429)
  expect(await openFrom('192.0.2.2')).toBe(statusOfAnother)
})
