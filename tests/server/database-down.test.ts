import Database from 'libsql'
import { describe, expect, test } from 'vitest'
import { classInPlay, guessesIn, player } from './support/players'
import { behindRelay } from './support/relay'
import { HAS_POSTGRES, postgres, sqlite, startSite } from './support/servers'
import { storedGuesses } from './support/stored'

const UNAVAILABLE = { status: 503, problem: 'unavailable' }

const healthOf = async (site) => (await fetch(`${site.url}/api/health`)).status

async function pupilInPlay(site) {
  const [ana] = (await classInPlay(site, ['Ana'])).pupils
  await ana.guess(1)
  return ana
}

async function expectNothingLost(database, ana) {
  expect(guessesIn(await ana.watch())).toEqual([1])
  expect(guessesIn(await ana.guess(2, 1))).toEqual([1, 2])
  expect(await storedGuesses(database)).toEqual([[1, 2]])
}

test('a SQLite file that another program has locked costs no turn', async () => {
  const database = await sqlite()
  const ana = await pupilInPlay(await startSite(database))
  const other = new Database(database.file)
  other.exec('PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE')
  expect(await ana.guess(2, 1)).toEqual(UNAVAILABLE)
  other.exec('ROLLBACK')
  other.close()
  await expectNothingLost(database, ana)
})

describe.runIf(HAS_POSTGRES)('PostgreSQL', () => {
  test.each(['cut', 'stall'])('after a %s, is reported, costs no turn and heals', async (fault) => {
    const database = await postgres()
    const line = await behindRelay(database)
    const site = await startSite(line)
    const ana = await pupilInPlay(site)

    line[fault]()
    expect(await Promise.all([ana.guess(2, 1), healthOf(site)])).toEqual([UNAVAILABLE, 503])
    expect((await fetch(site.url)).status, 'the demo is still served').toBe(200)

    line.mend()
    await expect.poll(() => healthOf(site), { timeout: 10_000 }).toBe(200)
    await expectNothingLost(database, ana)
  })

  test('may come up after the server', async () => {
    const database = await postgres()
    const line = await behindRelay(database)
    line.cut()
    const site = await startSite(line)
    expect(await player(site, {}).open({ kind: 'duel' })).toEqual(UNAVAILABLE)
    await expect.poll(site.printed).toContain('The database cannot be written yet')

    line.mend()
    await expectNothingLost(database, await pupilInPlay(site))
  })
})
