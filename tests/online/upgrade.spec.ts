// The pages and the database of release c37e07f meet today's server.
// If this fails, an upgrade would break a game under way: fix the server.
import Sqlite from 'libsql'
import { readFileSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { createGameServer, sqliteStore } from 'react-guess-game/server'
import { scratchSqlite } from '../../scripts/scratch-database.js'
import { SITE, startServer } from '../../scripts/server-process.js'
import { JAR_PUZZLE } from '../demo/known-games'
import { makePuzzle, servePictures } from '../demo/maker'
import * as today from './people'
import { buildRelease, isInHistory } from './released-site'
import { expect, PHONE, test as base } from './site'

const RELEASE = 'c37e07f'

// The released pages never change, so their steps are written here and not shared with today's.
const button = (page, name) => page.getByRole('button', { name, exact: true })
const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const items = (page, name) => page.getByRole('list', { name }).getByRole('listitem')
const turns = (page) => items(page, 'Guesses so far')
const turnsOf = (page, name) => items(page, new RegExp(`${name}.*Guesses so far`))
const feedback = (page) => page.getByRole('status').first()
const roomStatus = (page) => page.locator('.gg-room-status')
const ranking = (page) => page.getByRole('table', { name: 'Ranking' }).locator('tbody tr')
const onBoard = (page, name) => items(page, 'Players').filter({ hasText: name })
const scriptOf = (page) => page.locator('script[type=module]').getAttribute('src')

/** By keyboard, so that two in a row are no double press. */
async function press(page, ...names) {
  for (const name of names) await button(page, name).press('Space')
}

async function submit(input, text) {
  await input.fill(String(text))
  await input.press('Enter')
}

async function giveName(page, name) {
  await submit(field(page, 'Your name'), name)
  await expect(field(page, 'Your name')).toBeHidden()
  return page
}

async function play(page, question, ...guesses) {
  for (const guess of guesses) {
    await expect(field(page, question)).toBeEditable()
    const before = await turns(page).count()
    await submit(field(page, question), guess)
    await expect(turns(page)).toHaveCount(before + 1)
  }
}

async function hide(page, secret) {
  await submit(page.getByLabel('hide a number'), secret)
  await expect(page.getByLabel('hide a number')).toBeHidden()
}

async function move(page, name, guess) {
  await expect(feedback(page)).toContainText(new RegExp(`${name}\\W* to move`))
  await submit(page.getByRole('textbox', { name: 'Your guess' }), guess)
}

const test = base.extend<{ release }>({
  baseURL: undefined,
  /** The released server on an empty database, and browsers that keep the released pages. */
  release: [
    async ({ device }, provide) => {
      if (!(await isInHistory(RELEASE))) {
        const need = `The upgrade test needs a Git clone with commit ${RELEASE}. In a shallow clone, run: git fetch --unshallow`
        // The list reporter does not print why a test was skipped.
        console.warn(need)
        base.skip(true, need)
      }
      const { main, pages } = await buildRelease(RELEASE)
      const database = await scratchSqlite()
      let server = await startServer(main, database)
      const { url, port } = server
      await provide({
        url,
        script: /type="module"[^>]* src="(.*?)"/.exec(
          readFileSync(joinPath(pages, 'index.html'), 'utf8'),
        )[1],
        async open(address, options = PHONE) {
          const page = await device('about:blank', options)
          await page.context().route(
            ({ origin, pathname }) => origin === url && !pathname.startsWith('/api/'),
            (route) => {
              const { pathname } = new URL(route.request().url())
              return route.fulfill({
                path: joinPath(pages, pathname === '/' ? 'index.html' : pathname),
              })
            },
          )
          await page.goto(new URL(address, url).href)
          return page
        },
        stop: () => server.stop('SIGTERM'),
        async startToday() {
          server = await startServer(SITE, database, { args: ['--port', String(port)] })
        },
      })
      await server.stop()
      await database.remove()
    },
    { timeout: 180_000 },
  ],
})

test(`a class and a duel of release ${RELEASE} play on through an upgrade`, async ({
  release,
  device,
}) => {
  test.slow()
  const [BEANS, ANTS] = ['How many beans?', 'How many ants?']
  const teacher = await release.open('#/class', { viewport: { width: 1366, height: 650 } })
  const pupil = async (name) => giveName(await release.open(teacher.url()), name)

  const [ana, ben, cleo] = await test.step('a class reaches the middle of round 2', async () => {
    await teacher.getByRole('radio', { name: 'A number' }).check()
    const jar = { Question: BEANS, Highest: '1000', Answer: '731', Guesses: '3' }
    for (const [name, text] of Object.entries(jar)) await field(teacher, name).fill(text)
    await press(teacher, 'Open the room')
    await expect(button(teacher, 'Start the round')).toBeVisible()
    const [ana, ben, cleo] = [await pupil('Ana'), await pupil('Ben'), await pupil('Cleo')]
    await press(teacher, 'Start the round')
    await play(ana, BEANS, 500, 731)
    await play(ben, BEANS, 700)
    await press(teacher, 'End the round', 'Yes, end it')
    await expect(ranking(teacher)).toHaveText([/1Ana/, /2Ben31 away/, /3CleoNo guess/])

    await teacher.getByText('Play a different puzzle').press('Enter')
    await field(teacher, 'Question').fill(ANTS)
    await submit(field(teacher, 'Answer'), 456)
    await play(ana, ANTS, 400)
    await play(ben, ANTS, 300)
    await play(cleo, ANTS, 456)
    await expect(roomStatus(teacher)).toHaveText('Finished: 1 of 3.')
    return [ana, ben, cleo]
  })

  const [eva, finn] = await test.step('a duel reaches its third move', async () => {
    const eva = await release.open('#/friend')
    await submit(field(eva, 'Highest number'), 1000)
    await giveName(eva, 'Eva')
    const finn = await giveName(await release.open(eva.url()), 'Finn')
    await hide(eva, 135)
    await hide(finn, 864)
    await move(eva, 'Eva', 501)
    await move(finn, 'Finn', 402)
    await expect(turnsOf(eva, 'Finn')).toHaveText([/402/])
    return [eva, finn]
  })

  await test.step('the server is replaced, and a guess made meanwhile counts once', async () => {
    expect(await release.stop()).toBe(0)
    await submit(field(ana, ANTS), 450)
    await expect(ana.getByRole('main')).toContainText('No connection.')
    await release.startToday()
    // A page waits up to five seconds between attempts.
    const soon = { timeout: 20_000 }
    await expect(turns(ana)).toHaveText([/400|450/, /400|450/], soon)
    await expect(onBoard(teacher, 'Ana')).toContainText('2 guesses', soon)
    for (const page of [teacher, ana, ben, cleo, eva, finn]) {
      await expect(page.locator('.gg-room')).toHaveAttribute('data-connection', 'live', soon)
    }
    await expect(onBoard(teacher, 'Ben')).toContainText('1 guess')
    await expect(onBoard(teacher, 'Cleo')).toContainText('Found it · 1 guess')
  })

  await test.step('a reload puts the released pages back in their places', async () => {
    for (const page of [teacher, ben, finn]) {
      await page.reload()
      expect(await scriptOf(page)).toBe(release.script)
    }
    await expect(roomStatus(teacher)).toHaveText('Finished: 1 of 3.')
    await expect(turns(ben)).toHaveText([/300/])
    await expect(turnsOf(finn, 'Finn')).toHaveText([/402/])
  })

  const dora = await test.step("one of today's pages joins the class", async () => {
    const page = await today.join(device, teacher, 'Dora')
    await expect(field(page, ANTS)).toBeFocused()
    await today.play(page, 466)
    await expect(onBoard(teacher, 'Dora')).toContainText('1 guess')
    return page
  })

  await test.step('the class ends its round, and the results hold both', async () => {
    await play(ana, ANTS, 456)
    await expect(feedback(ana)).toContainText('Congratulations!')
    await play(ben, ANTS, 556)
    await expect(roomStatus(teacher)).toHaveText('Finished: 2 of 4.')
    await press(teacher, 'End the round', 'Yes, end it')
    await expect(ranking(teacher)).toHaveText([/1Cleo/, /2Ana/, /3Dora10 away/, /4Ben100 away/])
    await expect(roomStatus(teacher)).toContainText('The number was 456.')
    for (const page of [ben, dora]) await expect(feedback(page)).toContainText('456')

    const [file] = await Promise.all([
      teacher.waitForEvent('download'),
      press(teacher, 'Download the results'),
    ])
    expect(readFileSync(await file.path(), 'utf8').split('\r\n')).toEqual([
      '\ufeffRound,Question,Name,Result,Guesses,Answer,Guess 1,Guess 2,Guess 3',
      `1,${BEANS},Ana,Found it,2,731,500,731,`,
      `1,${BEANS},Ben,Not found,1,731,700,,`,
      `1,${BEANS},Cleo,Not found,0,731,,,`,
      `2,${ANTS},Ana,Found it,3,456,400,450,456`,
      `2,${ANTS},Ben,Not found,2,456,300,556,`,
      `2,${ANTS},Cleo,Found it,1,456,456,,`,
      `2,${ANTS},Dora,Not found,1,456,466,,`,
      '',
    ])
  })

  await test.step('the released board starts a third round', async () => {
    await teacher.getByText('Play a different puzzle').press('Enter')
    await field(teacher, 'Question').fill('How many bees?')
    await submit(field(teacher, 'Answer'), 88)
    await play(cleo, 'How many bees?', 88)
    await expect(onBoard(teacher, 'Cleo')).toContainText('Found it · 1 guess')
    await expect(field(dora, 'How many bees?')).toBeVisible()
  })

  await test.step('the duel ends, and so does its rematch', async () => {
    await move(eva, 'Eva', 864)
    for (const page of [eva, finn])
      await expect(feedback(page)).toContainText(/Eva\W* wins in 2 guesses/)
    await expect(finn.getByRole('main')).toContainText('135')
    await press(finn, 'Rematch')
    await expect(roomStatus(eva)).toContainText(/Finn\W* wants a rematch/)
    await press(eva, 'Rematch')
    await hide(eva, 246)
    await hide(finn, 975)
    await move(finn, 'Finn', 246)
    for (const page of [eva, finn])
      await expect(feedback(page)).toContainText(/Finn\W* wins in 1 guess/)
  })
})

test(`a pupil's page of release ${RELEASE} plays a puzzle without its suffix and picture`, async ({
  release,
  device,
}) => {
  await release.stop()
  await release.startToday()
  const teacher = await device(`${release.url}/#/class`, today.PROJECTOR)
  await servePictures(teacher)
  await makePuzzle(teacher, 'A number', JAR_PUZZLE.entries)
  await press(teacher, 'Open the room')
  await expect(button(teacher, 'Start the round')).toBeVisible()
  const ana = await giveName(await release.open(teacher.url()), 'Ana')
  const ben = await today.join(device, teacher, 'Ben')
  await servePictures(ben)
  await press(teacher, 'Start the round')
  await expect(button(teacher, 'End the round')).toBeVisible()

  // The board's form must give back what it was filled with.
  await press(teacher, 'Correct the puzzle')
  await field(teacher, 'Question').fill('How many now?')
  await press(teacher, 'Save')
  for (const page of [ana, ben]) await play(page, 'How many now?', 30)

  const picture = (page) => page.getByRole('img', { name: 'A full jar' })
  for (const page of [teacher, ben])
    await expect(picture(page)).toHaveJSProperty('naturalWidth', 800)
  await expect(feedback(ben)).toContainText('30 sweets is too low')
  await expect(feedback(ana)).toContainText('30 is too low')
  await expect(picture(ana)).toHaveCount(0)
  expect(await scriptOf(ana)).toBe(release.script)
  await play(ana, 'How many now?', 34)
  await expect(onBoard(teacher, 'Ana')).toContainText('Found it · 2 guesses')
})

test(`the element of release ${RELEASE} plays such a puzzle as a hosted game`, async ({
  release,
}) => {
  const picture = { src: 'jar.png', alt: 'A full jar' }
  const jar = { question: 'How many?', secret: 34, amount: { suffix: 'sweets' }, picture }
  const server = createGameServer({ store: sqliteStore(new Sqlite(':memory:')), games: { jar } })
  const page = await release.open('#/menu')
  await page.route('**/shop.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<script src="guess-game.js"></script><guess-game server="/shop" name="jar"></guess-game>',
    }),
  )
  await page.route('**/shop/*', async (route) => {
    const init = { method: 'POST', body: route.request().postData() }
    const reply = await server.fetch(new Request(route.request().url(), init))
    await route.fulfill({ status: reply.status, json: await reply.json() })
  })
  await page.goto(`${release.url}/shop.html`)
  await play(page, 'How many?', 30, 34)
  await expect(page.locator('.gg-feedback')).toContainText('34 is right')
  await expect(page.getByRole('img', { name: 'A full jar' })).toHaveCount(0)
  await server.close()
})
