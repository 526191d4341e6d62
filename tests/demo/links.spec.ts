import { SHARED } from './known-games'
import {
  button,
  chooseRules,
  feedback,
  field,
  guess,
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

test('a new link has a QR code, hides the number and gives everyone the same one', async ({
  page,
  browser,
  site,
}) => {
  await page.goto('#/custom')
  await chooseRules(page, 10, 999_999, 20)
  const address = await makeLink(page)
  expect(address.replace(site, '')).toMatch(/^#\/play\?seed=[a-z]+&min=10&max=999999&guesses=20$/)
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()

  await link(page, 'Play it yourself').click()
  await expect(page).toHaveURL(address)
  await press(page, 'Give up')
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

test('a sign that a chat glues to a new link never changes its number', async ({ page }) => {
  await page.goto(SHARED.route)
  const address = await makeLink(page)
  await page.goto(`${address})`)
  await expect(screen(page)).toContainText('“guesses” must be a whole number')
  await page.goto(`${address}.`)
  await guess(page, SHARED.secret)
  await expect(feedback(page)).toContainText(`${SHARED.secret} is right`)
})
