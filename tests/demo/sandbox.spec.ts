import { DAILY } from './known-games'
import { enter, feedback, field, heading } from './player'
import { expect, test } from './site'

// Playwright's own block reads `navigator.serviceWorker`, which throws in such a frame.
test.use({ serviceWorkers: 'allow' })

/** Shows a route in a frame that has no storage. The fixture fails a test at any uncaught error. */
async function openInSandbox(page, site, route) {
  // Such a frame has no origin, so its host must let anyone load the scripts.
  await page.route(`${site}**`, async (request) => {
    const response = await request.fetch()
    const headers = { ...response.headers(), 'access-control-allow-origin': '*' }
    await request.fulfill({ response, headers })
  })
  // The page around it is a secure one, since only there is `navigator.serviceWorker` defined.
  const body = `<iframe sandbox="allow-scripts allow-forms" src="${site}${route}" width="600" height="700"></iframe>`
  await page.route(`${site}blog`, (request) => request.fulfill({ contentType: 'text/html', body }))
  await page.goto('blog')
  return page.frameLocator('iframe')
}

test('a round plays to its record in a sandboxed frame', async ({ page, site }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12))
  const frame = await openInSandbox(page, site, DAILY.route)
  await field(frame).click()
  await enter(page, DAILY.secret)
  await expect(feedback(frame)).toContainText('is right')
  await frame.getByRole('alert').getByRole('link', { name: 'Records' }).press('Enter')
  await expect(heading(frame)).toHaveText('Records')
})

test('a duel there says that it is not being saved', async ({ page, site }) => {
  const frame = await openInSandbox(page, site, '#/computer')
  await frame.getByRole('button', { name: 'Start' }).click()
  await enter(page, 7)
  await expect(frame.getByRole('alert')).toContainText('This duel is not being saved.')
})
