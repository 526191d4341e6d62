// Guesses go up from 1, so nobody finds this secret and every guess is a turn.
export const PUZZLE = { max: 1e6, maxGuesses: null, secret: 1e6 }

const KINDS = ['class', 'duel', 'quiz']

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

export function playerOf({ post }, code, token = crypto.randomUUID()) {
  const sender = crypto.randomUUID().slice(0, 13)
  let count = 0
  const player = {
    token,
    guesses: 0,
    send(action) {
      const isRead = action.type === 'watch' || action.type === 'look'
      const stamp = isRead ? undefined : { sender, count: ++count }
      return post('room', { token, code, kinds: KINDS, action, stamp })
    },
    async guess() {
      const turn = player.guesses++
      const { play } = await player.send({ type: 'guess', round: 1, turn, guess: turn + 1 })
      if (play.turns.length !== turn + 1) throw new Error('A guess was not played.')
    },
  }
  return player
}

/** Holds one long poll after another. It ends only by failing, once the server has stopped. */
export async function follow(browser, onView) {
  for (let seen; ;) {
    const view = await browser.send({ type: 'watch', seen })
    seen = view.tag
    onView?.(view)
  }
}

/** The host is on the first server, and the pupils are on each in turn. */
async function openClass(servers, size) {
  const [server] = servers
  const token = crypto.randomUUID()
  const setup = { kind: 'class', puzzle: PUZZLE }
  const { code } = await server.post('new-room', { token, setup })
  const host = playerOf(server, code, token)
  const pupils = times(size, (index) => playerOf(servers[index % servers.length], code))
  for (const [index, pupil] of pupils.entries()) {
    pupil.id = (await pupil.send({ type: 'join', name: `Pupil ${index}` })).me
  }
  await host.send({ type: 'start', round: 0 })
  return { code, host, pupils }
}

/** Classes in their first round. The limits allow one address 120 rooms and 3,000 players a minute. */
export const openClasses = (servers, count, size) =>
  Promise.all(times(count, (index) => openClass(index % 2 ? servers.toReversed() : servers, size)))
