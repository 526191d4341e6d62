import { PLAIN_HTTP_HOST } from '../chromium-args'
import { DAILY } from './known-games'
import { button, field, guess, makeLink, press, screen } from './player'
import { expect, test } from './site'

const selectedText = (page) => page.evaluate(() => getSelection().toString())

test('on plain HTTP a game is played, and its result and link are there to copy', async ({
  page,
  site,
}) => {
  const address = site.replace('127.0.0.1', PLAIN_HTTP_HOST) + DAILY.route
  await page.goto(address)
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  await guess(page, DAILY.secret)
  await expect(button(page, 'Share')).toBeHidden()
  await press(page, 'Copy')
  await expect(screen(page)).toContainText('The text is selected.')
  expect(await selectedText(page)).toBe(await field(page, 'Your result').inputValue())
  expect(await makeLink(page)).toBe(address)
})

test('a cancelled share sheet is no error, and the link can still be copied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const offered = []
  await page.exposeFunction('offer', (data) => offered.push(data))
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      await window.offer(data)
      throw new DOMException('Share canceled', 'AbortError')
    }
  })
  await page.goto('')
  const address = await makeLink(page)
  await press(page, 'Share', 'Share')
  await expect.poll(() => offered).toEqual([{ text: address }, { text: address }])
  await expect(screen(page)).not.toContainText(/Copied|selected/)

  await press(page, 'Copy')
  await expect(screen(page)).toContainText('Copied.')
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(address)
})

test('a link that only this computer can open says so, and what to do', async ({ page, site }) => {
  await page.goto('')
  await makeLink(page)
  await expect(screen(page)).toContainText(/only on this computer.*npm start -- --host/)
  await page.goto(site.replace('127.0.0.1', PLAIN_HTTP_HOST))
  await makeLink(page)
  await expect(screen(page)).not.toContainText('only on this computer')
})
