import { SHARED } from './known-games'
import {
  button,
  chooseRules,
  feedback,
  field,
  giveUp,
  guess,
  heading,
  link,
  makeLink,
  openTab,
  press,
  screen,
} from './player'
import { expect, test } from './site'

test('a link keeps its secret in every release, and offers another game after it', async ({
  page,
}) => {
  await page.goto(SHARED.route)
  await expect(field(page)).toHaveAccessibleDescription(/from 1 to 50. 6 guesses left/)
  await guess(page, SHARED.secret)
  await expect(feedback(page)).toContainText(`${SHARED.secret} is right`)
  await expect(button(page, 'Play another game')).toBeFocused()
  await expect(button(page, 'Play again')).toBeHidden()
})

test('so does a link that was written by hand', async ({ page }) => {
  // The secrets are those of version 0.1.
  for (const [query, secret] of Object.entries({
    'min=1&max=1000&guesses=9&seed=abc%29': 323,
    'min=1&max=1000&guesses=9&seed=Class%205%20': 495,
    'seed=q&min=1&max=1%27000&guesses=9': 361,
    'v=1&seed=z&min=1&max=100&guesses=9': 50,
  })) {
    await follow(page, `#/play?${query}`)
    await guess(page, secret)
    await expect(feedback(page), query).toContainText(`${secret} is right`)
  }
})

test('a new link has a QR code, hides the number and gives everyone the same one', async ({
  page,
  browser,
  site,
}) => {
  await page.goto('#/custom')
  await chooseRules(page, 10, 999_999, 20)
  const address = await makeLink(page)
  expect(address.replace(site, '')).toMatch(
    /^#\/play\?v=2&seed=[a-z]+&min=10&max=999999&guesses=20&c=\w{8}$/,
  )
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()

  await link(page, 'Play it yourself').click()
  await expect(page).toHaveURL(address)
  await expect(screen(page)).toContainText('Shared game')
  await guess(page, 10)
  await giveUp(page)
  const [secret] = (await feedback(page).textContent()).match(/\d[\d,]+/)

  const elsewhere = await browser.newContext()
  const friend = await openTab(elsewhere, address)
  await guess(friend, secret)
  await expect(feedback(friend)).toContainText(`${secret} is right`)
  await elsewhere.close()
})

test('a missing or invalid parameter is named', async ({ page }) => {
  for (const [query, message] of Object.entries({
    'max=50&guesses=6&seed=abc': 'has no “min”',
    'min=1&guesses=6&seed=abc': 'has no “max”',
    'min=1&max=50&seed=abc': 'has no “guesses”',
    'min=1&max=50&guesses=6&seed=': 'has no “seed”',
    'min=one&max=50&guesses=6&seed=abc': '“min” must be a whole number',
    'min=50&max=50&guesses=6&seed=abc': '“max” must be a whole number from 51',
    'min=1&max=50&guesses=0&seed=abc': '“guesses” must be a whole number from 1 to 1,000',
    'min=1&max=50&max=60&guesses=6&seed=abc': 'gives “max” twice',
    [`min=1&max=50&guesses=6&seed=${'a'.repeat(201)}`]: '“seed” must have at most 200 characters',
  })) {
    await page.goto(`#/play?${query}`)
    await expect(screen(page)).toContainText(message)
    await expect(link(page, 'Play the classic game')).toBeVisible()
  }
})

const GLUED = [')', ').', '.', ',', ']', '%22', '%E2%80%8F', '%20ok', '&ref=chat', '?ref=chat', '*']

/** Loads the page afresh, so that nothing is left of the last address. */
async function follow(page, address) {
  await page.goto('about:blank')
  await page.goto(address)
}

test('a link opens its game, whatever a sentence or a chat app adds', async ({ page }) => {
  await page.goto(SHARED.route)
  await guess(page, 25)
  const released = '#/play?seed=abc&min=1&max=50&guesses=6'
  const addresses = [await makeLink(page), released].flatMap((start) =>
    GLUED.map((end) => start + end),
  )
  for (const address of [...addresses, `${SHARED.route}).`]) {
    await follow(page, address)
    await expect(field(page), address).toHaveAccessibleDescription(/26 to 50. 5 guesses left/)
  }
})

test('so does every other route', async ({ page }) => {
  for (const end of GLUED) {
    await follow(page, `#/levels/easy${end}`)
    await expect(heading(page), end).toHaveText('Easy')
  }
  await follow(page, '#/daily/2026-12-25).')
  await expect(screen(page)).toContainText('December 25, 2026')
})

test('a new link that was cut says so', async ({ page }) => {
  await page.goto('')
  const address = await makeLink(page)
  for (const end of [
    address.indexOf('&max'),
    address.indexOf('0&c='),
    address.indexOf('&c='),
    -1,
  ]) {
    await follow(page, address.slice(0, end))
    await expect(screen(page)).toContainText('This link was cut short')
  }
})

test('so does one that was cut early, or put in capitals', async ({ page }) => {
  await page.goto('')
  const [, route] = (await makeLink(page)).split('#')
  const starts = ['/play', '/play?', '/play?v', '/play?v=', '/play?seed=ab', '/play?min=1&ma']
  for (const changed of [...starts, route.toUpperCase(), SHARED.route.slice(1).toUpperCase()]) {
    await follow(page, `#${changed}`)
    await expect(screen(page), changed).toContainText('This link was cut short or changed.')
  }
})

test('a link stays the same until a new one is asked for', async ({ page }) => {
  await page.goto('')
  const first = await makeLink(page)
  await page.reload()
  expect(await makeLink(page)).toBe(first)
  await press(page, 'New link')
  await expect(field(page, 'Link')).not.toHaveValue(first)
  const second = await field(page, 'Link').inputValue()
  await page.reload()
  expect(await makeLink(page)).toBe(second)
})

test('a link is already stored when it appears', async ({ page }) => {
  await page.goto('')
  // An observer runs straight after the page changes, before any reload could.
  const stored = await screen(page).evaluateHandle((main) => {
    const seen = []
    new MutationObserver(() => {
      if (main.querySelector('a[href*="seed="]')) seen.push(JSON.stringify(localStorage))
    }).observe(main, { childList: true, subtree: true })
    return seen
  })
  const [, seed] = (await makeLink(page)).match(/seed=([a-z]+)/)
  expect((await stored.jsonValue())[0]).toContain(seed)
})
