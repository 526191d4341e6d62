import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { DAILY, SHARED } from './known-games'
import {
  button,
  chooseRules,
  enter,
  feedback,
  guess,
  heading,
  hideAndHandOver,
  loadDice,
  makeLink,
  openTab,
  press,
  reviewed,
  screen,
  seatPlayers,
  switchLanguage,
  turns,
} from './player'
import { boards } from './record-book'
import { built, expect, serve, test as base } from './site'

const test = base.extend({
  serviceWorkers: 'allow',
  // A copy of the site on a server of its own, so that a test can update it or take it down.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  async host({}, provide, testInfo) {
    const folder = testInfo.outputPath('site')
    await cp(built, folder, { recursive: true })
    const server = await serve(folder)
    await provide({
      folder,
      url: server.resolvedUrls.local[0],
      close: server.close,
      http: server.httpServer,
    })
    await server.close()
  },
  baseURL: ({ host }, provide) => provide(host.url),
})

async function edit(file, from, to) {
  await writeFile(file, (await readFile(file, 'utf8')).replace(from, to))
}

async function release(page, host) {
  await edit(`${host.folder}/index.html`, '<body', '<body data-version="next"')
  await edit(`${host.folder}/sw.js`, /(?<="index.html\?offline",revision:")\w+/, 'next')
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
}

test.beforeEach(async ({ page }) => {
  await loadDice(page, [42, 42, 42, 42])
  await page.goto('')
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
})

test('the manifest makes the site an app, from its own folder', async ({ page, host, request }) => {
  const href = await page.locator('link[rel=manifest]').evaluate((link) => link.href)
  const manifest = await (await request.get(href)).json()
  expect(manifest).toMatchObject({ name: 'Guess the number', display: 'standalone' })
  expect(new URL(manifest.start_url, href).href).toBe(host.url)
  for (const size of ['192x192', '512x512']) {
    const { src } = manifest.icons.find(({ sizes }) => sizes === size)
    const icon = await request.get(new URL(src, href).href)
    expect(icon.headers()['content-type']).toBe('image/png')
  }
})

test('after one visit, every mode and language plays with no network', async ({
  page,
  context,
  host,
}) => {
  await host.close()
  await context.setOffline(true)
  await page.reload()

  await page.goto('#/custom')
  await chooseRules(page, 1, 100, 5)
  for (const { route, secret } of [
    ...['#/custom', '#/', '#/levels/easy'].map((route) => ({ route, secret: 42 })),
    DAILY,
    SHARED,
  ]) {
    await page.goto(route)
    await guess(page, secret)
    await expect(feedback(page)).toContainText(`${secret} is right`)
  }
  expect(await makeLink(page)).toContain(`${host.url}#/play?v=2&seed=abc&`)

  await page.goto('#/dodger')
  await guess(page, 1, 2, 3, 4, 5, 6, 7)
  await expect(reviewed(page, '')).toHaveCount(7)
  await page.goto('#/computer')
  await press(page, 'Start')
  await enter(page, 7, 42)
  await expect(feedback(page)).toContainText('Player wins')
  await page.goto('#/two-players')
  await seatPlayers(page, 'Al', 'Bo')
  await hideAndHandOver(page, 11, 22)
  await enter(page, 22)
  await expect(feedback(page)).toContainText('Al wins')
  await page.goto('#/mind-reader')
  await press(page, 'Correct')
  await expect(feedback(page)).toContainText('Your number is 50!')

  await page.goto('#/records')
  await expect(boards(page)).toHaveCount(8)
  await switchLanguage(page, 'es')
  await expect(heading(page)).toHaveText('Récords')
  await switchLanguage(page, 'ar')
  await expect(heading(page)).toHaveText(/^[\p{Script=Arabic} ]+$/u)
})

test('a new version leaves the open round alone, and takes over on the next visit', async ({
  page,
  context,
  host,
}) => {
  await guess(page, 50)
  await page.keyboard.type('4')
  const [worker] = await Promise.all([context.waitForEvent('serviceworker'), release(page, host)])
  const workerState = () => worker.evaluate(() => self.serviceWorker.state)
  await expect.poll(workerState).toBe('installed')
  // A reload would have lost the digit that was already typed.
  await enter(page, 0)
  await expect(feedback(page)).toContainText('40 is too low')
  await expect(page.locator('body')).not.toHaveAttribute('data-version')

  await page.close()
  await expect.poll(workerState).toBe('activated')
  const nextVisit = await openTab(context, '')
  await expect(nextVisit.locator('body')).toHaveAttribute('data-version', 'next')
  await expect(turns(nextVisit)).toHaveCount(2)
})

test('a new version is offered, and taking it keeps the round and reloads no other tab', async ({
  page,
  context,
  host,
}) => {
  const other = await openTab(context, '#/menu')
  await guess(page, 50)
  await release(page, host)
  await button(page, 'Update').click()
  await expect(page.locator('body')).toHaveAttribute('data-version', 'next')
  await expect(turns(page)).toHaveCount(1)
  await expect(button(page, 'Update')).toBeHidden()
  await expect(other.locator('body')).not.toHaveAttribute('data-version')
})

// The browser itself reports the missing script.
const testWithMissingFile = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  cleanConsole: ({}, run) => run(),
})

testWithMissingFile(
  'a tab that is left on the old version offers the update in place of a missing screen',
  async ({ page, context, host }) => {
    const other = await openTab(context, '')
    await expect(heading(other)).toBeVisible()
    // The next release has none of this one's other screens.
    const worker = await readFile(`${host.folder}/sw.js`, 'utf8')
    const [entry, file] = worker.match(/\{url:"(assets\/other-screens[^"]+\.js)"[^}]*\},/)
    await edit(`${host.folder}/sw.js`, entry, '')
    await rm(`${host.folder}/${file}`)
    await release(page, host)
    await button(page, 'Update').click()
    await expect(page.locator('body')).toHaveAttribute('data-version', 'next')
    await page.waitForFunction(() => navigator.serviceWorker.controller.state === 'activated')

    await other.goto('#/menu')
    await expect(screen(other)).toContainText('This needs the new version.')
    await other.evaluate(() => (location.hash = '/'))
    await button(other, 'Update').click()
    await expect(other.locator('body')).toHaveAttribute('data-version', 'next')
  },
)

test('while the host answers 502, a reload gives the offline copy', async ({ page, host }) => {
  await guess(page, 50)
  host.http.removeAllListeners('request')
  host.http.on('request', (_, reply) => reply.writeHead(502).end('Bad gateway'))
  await page.reload()
  await expect(turns(page)).toHaveCount(1)
})

test('a page beside the game, or another app in its place, is shown as itself', async ({
  page,
  host,
}) => {
  await mkdir(`${host.folder}/storybook`)
  for (const [file, address] of [
    ['about.html', 'about.html'],
    ['storybook/index.html', 'storybook/'],
    ['index.html', './'],
  ]) {
    await writeFile(`${host.folder}/${file}`, `<link rel="icon" href="data:,"><h1>${file}</h1>`)
    await page.goto(address)
    await expect(heading(page)).toHaveText(file)
  }
})
