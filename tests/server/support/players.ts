export const PUZZLE = { max: 5000, maxGuesses: null, secret: 4321 }

export const routeOf = (server, route) => `${server.url}/api/guess/v1/${route}`

/**
 * A browser in a room (`{ code }`) or a hosted game (`{ name }`). Each call gives the view, or the
 * status and the problem. `at` is the same browser, talking to another server.
 */
export function player(server, place, token = crypto.randomUUID()) {
  async function post(route, body) {
    const init = { method: 'POST', body: JSON.stringify({ ...body, token }) }
    const response = await fetch(routeOf(server, route), init)
    const { view, problem } = await response.json()
    return view ?? { status: response.status, problem }
  }
  const send = (action) => post(place.code ? 'room' : 'game', { ...place, action })
  return {
    token,
    send,
    at: (other) => player(other, place, token),
    open: (setup) => post('new-room', { setup }),
    watch: (seen?) => send({ type: 'watch', seen }),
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

/** Starts a long poll, and gives it time to reach the server. `news` is its reply. */
export async function listen(browser) {
  const news = browser.watch((await browser.watch()).tag)
  await new Promise((resolve) => setTimeout(resolve, 200))
  return { news }
}

export const guessesIn = (view) => view.play.turns.map(({ guess }) => guess)
