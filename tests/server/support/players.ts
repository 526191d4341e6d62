import { PROTOCOL } from '../../../packages/engine/src/protocol'

export const PUZZLE = { max: 5000, maxGuesses: null, secret: 4321 }

const KINDS = ['class', 'duel', 'quiz']

/** A request's body, from a new browser unless `fields` has a token. */
export const bodyOf = (fields) =>
  JSON.stringify({ protocol: PROTOCOL, token: crypto.randomUUID(), ...fields })

export const routeOf = (server, route) => `${server.url}/api/guess/${route}`

/**
 * A browser in a room (`{ code }`) or a hosted game (`{ name }`). Each call gives the view, or the
 * status and the problem. `at` is the same browser, talking to another server.
 */
export function player(server, place, token = crypto.randomUUID()) {
  async function post(route, body, signal?) {
    const init = { method: 'POST', body: bodyOf({ ...body, token }), signal }
    const response = await fetch(routeOf(server, route), init)
    const { view, problem } = await response.json()
    return view ?? { status: response.status, problem }
  }
  const send = (action, signal?) =>
    place.code
      ? post('room', { kinds: KINDS, ...place, action }, signal)
      : post('game', { ...place, action }, signal)
  return {
    token,
    send,
    sendStamped: (action, stamp) => post('room', { kinds: KINDS, ...place, action, stamp }),
    at: (other) => player(other, place, token),
    open: (setup) => post('new-room', { setup }),
    watch: (seen?, signal?) => send({ type: 'watch', seen }, signal),
    guess: (guess, turn = 0) => send({ type: 'guess', round: 1, turn, guess }),
  }
}

/** A class that waits for its first round. */
export async function openClass(server, names) {
  const opener = player(server, {})
  const { code } = await opener.open({ kind: 'class', puzzle: PUZZLE })
  const pupils = names.map(() => player(server, { code }))
  for (const [index, name] of names.entries()) await pupils[index].send({ type: 'join', name })
  return { code, host: player(server, { code }, opener.token), pupils }
}

export async function classInPlay(server, names) {
  const room = await openClass(server, names)
  await room.host.send({ type: 'start', round: 0 })
  return room
}

/** Much less than a long poll lasts, so that one that only timed out does not count as woken. */
const WOKEN_WITHIN_MS = 10_000

/** Starts a long poll, and renews it as a page does. `news` is the first reply that is awaited. */
export async function listen(browser, isAwaited = (view) => !!view) {
  const signal = AbortSignal.timeout(WOKEN_WITHIN_MS)
  async function follow({ tag }) {
    const view = await browser.watch(tag, signal)
    return view.problem || isAwaited(view) ? view : follow(view)
  }
  const news = follow(await browser.watch())
  // A request sent after the long poll: by its reply, the server has taken up the poll too.
  await browser.watch()
  return { news }
}

export const inPhase = (phase) => (view) => view.phase === phase

export const guessesIn = (view) => view.play.turns.map(({ guess }) => guess)
