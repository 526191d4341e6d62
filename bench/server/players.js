// Guesses go up from 1, so nobody finds this secret and every guess is a turn.
const PUZZLE = { max: 1e6, maxGuesses: null, secret: 1e6 }

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

export function playerOf({ post }, code, token = crypto.randomUUID()) {
  const player = {
    guesses: 0,
    send: (action) => post('room', { token, code, action }),
    async guess() {
      const turn = player.guesses++
      const { play } = await player.send({ type: 'guess', round: 1, turn, guess: turn + 1 })
      if (play.turns.length !== turn + 1) throw new Error('A guess was not played.')
    },
  }
  return player
}

async function openClass(server, size) {
  const token = crypto.randomUUID()
  const setup = { kind: 'class', puzzle: PUZZLE }
  const { code } = await server.post('new-room', { token, setup })
  const host = playerOf(server, code, token)
  const pupils = times(size, () => playerOf(server, code))
  for (const [index, pupil] of pupils.entries()) {
    pupil.id = (await pupil.send({ type: 'join', name: `Pupil ${index}` })).me
  }
  await host.send({ type: 'start', round: 0 })
  return { host, pupils }
}

/** Classes in their first round. The limits allow one address 120 rooms and 3,000 players a minute. */
export const openClasses = (server, count, size) =>
  Promise.all(times(count, () => openClass(server, size)))
