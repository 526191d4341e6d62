import { secondConnection } from '../../../scripts/scratch-database.js'

/** The guesses of every play in a class or a hosted game, as a second connection reads them. */
export async function storedGuesses(database) {
  const connection = secondConnection(database)
  try {
    const rows = await connection.query(
      'SELECT data FROM gg_plays UNION ALL SELECT data FROM gg_rounds',
    )
    return rows
      .map(({ data }) => JSON.parse(data))
      .map(({ play, turns = play.turns }) => turns.map(({ guess }) => guess))
  } finally {
    await connection.close()
  }
}
