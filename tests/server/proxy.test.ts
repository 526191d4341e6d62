import { expect, test } from 'vitest'
import { inPhase, listen, openClass } from './support/players'
import { NGINX, nginxProxy, wholeReplyProxy } from './support/proxies'
import { sqlite, startSite } from './support/servers'

async function playBehind(startProxy) {
  const proxy = await startProxy(await startSite(await sqlite()))
  const { host, pupils } = await openClass(proxy, ['Ana'])
  const [ana] = pupils

  const start = await listen(ana, inPhase('playing'))
  await host.send({ type: 'start', round: 0 })
  expect((await start.news).phase).toBe('playing')

  const board = await listen(host, ({ players }) => players[0].guesses)
  await ana.guess(7)
  expect((await board.news).players).toMatchObject([{ name: 'Ana', guesses: 1, away: false }])

  const end = await listen(ana, inPhase('ended'))
  await host.send({ type: 'end', round: 1 })
  expect(await end.news).toMatchObject({ phase: 'ended', play: { secret: 4321 } })
}

test('a room works behind a proxy that holds each reply to its end', () =>
  playBehind(wholeReplyProxy))

test.runIf(NGINX)('a room works behind nginx', () => playBehind(nginxProxy))
