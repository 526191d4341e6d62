import { secondConnection } from '../../../scripts/scratch-database.js'

/** Each row's `data`, as a second connection reads it. */
async function storedData(database, sql) {
  const connection = secondConnection(database)
  try {
    return (await connection.query(sql)).map(({ data }) => JSON.parse(data))
  } finally {
    await connection.close()
  }
}

/** The guesses of every play in a class or a hosted game. */
export async function storedGuesses(database) {
  const sql = 'SELECT data FROM gg_plays UNION ALL SELECT data FROM gg_rounds'
  const plays = await storedData(database, sql)
  return plays.map(({ play, turns = play.turns }) => turns.map(({ guess }) => guess))
}

/** Every guess in a quiz. */
export async function storedQuizGuesses(database) {
  const parts = await storedData(database, 'SELECT data FROM gg_plays')
  return parts.flatMap(({ guesses }) => Object.values(guesses))
}
