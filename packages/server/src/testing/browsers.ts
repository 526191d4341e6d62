import { PROTOCOL } from '@engine/protocol'
import { onTestFinished } from 'vitest'
import { createGameServer } from '../index'

const KINDS = ['class', 'duel', 'quiz']

export function serve(database, options) {
  const server = createGameServer({ store: database.store(), ...options })
  onTestFinished(server.close)
  return server
}

/** A browser with a token of its own. Each call gives the view, or `{ problem }`. */
export function browser(server, { token = crypto.randomUUID(), headers = {}, kinds = KINDS } = {}) {
  const heard = []
  async function post(route, body, signal?, to = server) {
    const init = {
      method: 'POST',
      headers,
      signal,
      body: JSON.stringify({ protocol: PROTOCOL, ...body, token }),
    }
    const reply = await (
      await to.fetch(new Request(`http://site.test/any/path/${route}`, init))
    ).json()
    heard.push(reply)
    return reply.view ?? reply
  }
  const sender = crypto.randomUUID().slice(0, 8)
  let count = 0
  /** Numbers an action as a page does. Each call of what it returns sends one copy, to any server. */
  function prepare(code, action) {
    const isRead = action.type === 'watch' || action.type === 'look'
    const stamp = isRead ? undefined : { sender, count: ++count }
    return (to = server, signal?) => post('room', { code, kinds, action, stamp }, signal, to)
  }
  const actionsFor = (send) => ({
    send,
    watch: (seen, signal) => send({ type: 'watch', seen }, signal),
    guess: (guess, turn = 0, round = 1) => send({ type: 'guess', round, turn, guess }),
    join: (name) => send({ type: 'join', name }),
    act: (type, round = 1, more = {}) => send({ type, round, ...more }),
  })
  return {
    token,
    post,
    textHeard: () => JSON.stringify(heard),
    /** Every number in every reply so far. */
    numbersHeard() {
      const numbers = []
      JSON.stringify(heard, (_, value) => (typeof value === 'number' && numbers.push(value), value))
      return numbers
    },
    open: (setup) => post('new-room', { setup }),
    game: (name) => actionsFor((action) => post('game', { name, action })),
    room: (code) => ({
      ...actionsFor((action, signal) => prepare(code, action)(server, signal)),
      prepare: (action) => prepare(code, action),
    }),
  }
}

/** A browser in a room, with the room's actions at hand. */
export function visitor(server, code, options) {
  const own = browser(server, options)
  return { ...own, ...own.room(code) }
}

export async function openRoom(server, setup, names = []) {
  const opener = browser(server)
  const { code } = await opener.open(setup)
  const players = names.map(() => visitor(server, code))
  for (const [index, name] of names.entries()) await players[index].join(name)
  return { code, host: { ...opener, ...opener.room(code) }, players }
}

export const guessesIn = (view) => view.play.turns.map(({ guess }) => guess)
