import { button, heading, screen } from './player'
import { expect, test } from './site'

const NEEDS_SERVER = 'This game needs a server'

/** Opens a screen that needs a server while there is none, with the clock stopped. */
async function openWithoutServer(page) {
  const server = { isUp: false }
  await page.route('**/api/site', (route) =>
    route.fulfill({ json: server.isUp ? { origin: null } : {} }),
  )
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.goto('#/class')
  await expect(screen(page)).toContainText(NEEDS_SERVER)
  // Counted in the page, where a request is seen as soon as it is made.
  const requests = await page.evaluateHandle(() => {
    const made = []
    const send = fetch
    window.fetch = (...request) => (made.push(request), send(...request))
    return made
  })
  async function requestsDuring(ms) {
    await page.clock.runFor(ms)
    return requests.evaluate((made) => made.splice(0).length)
  }
  // The retries start in an effect, so wait for the first.
  await expect.poll(() => requestsDuring(1000)).toBe(1)
  return { server, requestsDuring }
}

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, value)

test('the message clears by itself when the server is back', async ({ page }) => {
  const { server, requestsDuring } = await openWithoutServer(page)
  server.isUp = true
  await page.clock.runFor(2000)
  await expect(button(page, 'Open the room')).toBeVisible()
  await expect.poll(() => requestsDuring(60_000)).toBe(0)
})

test('the page asks less and less often, down to about twice a minute', async ({ page }) => {
  const { requestsDuring } = await openWithoutServer(page)
  expect(await requestsDuring(30_000)).toBe(4)
  const inFiveMinutes = await requestsDuring(300_000)
  expect(inFiveMinutes).toBeGreaterThanOrEqual(10)
  expect(inFiveMinutes).toBeLessThanOrEqual(14)
})

test('a hidden tab does not ask, and asks at once when it is shown', async ({ page }) => {
  const { requestsDuring } = await openWithoutServer(page)
  await setHidden(page, true)
  expect(await requestsDuring(60_000)).toBe(0)
  await setHidden(page, false)
  expect(await requestsDuring(1)).toBe(1)
})

test('the page stops asking when the player leaves the screen', async ({ page }) => {
  const { requestsDuring } = await openWithoutServer(page)
  await page.goto('#/')
  await expect(heading(page)).toHaveText('Guess the number')
  expect(await requestsDuring(60_000)).toBe(0)
})
