import Database from 'libsql'
import { createGameServer, sqliteStore } from 'react-guess-game/server'

// Without `player`, each browser is a player. For a real prize, add your site's sign-in.
const server = createGameServer({
  store: sqliteStore(new Database('guess.db')),
  games: { jar: { question: 'How many beans?', max: 100, maxGuesses: 5, secret: 73 } },
  onEnd: ({ result }) => (result.status === 'won' ? 'Your coupon is BEANS10.' : undefined),
})

export const POST = server.fetch
