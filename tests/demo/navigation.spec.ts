import { button, chooseRules, guess, heading, link, loadDice, press, screen, turns } from './player'
import { expect, test } from './site'

const MODES = {
  'Daily puzzle': 'daily',
  Levels: 'levels',
  'Your own range': 'custom',
  'Against the computer': 'computer',
  'Two players': 'two-players',
  'Mind reader': 'mind-reader',
  'Hot and cold': 'hot-and-cold',
  'Make a puzzle': 'make',
  Records: 'records',
  'The dodger': 'dodger',
  'Put it on your site': 'library',
}

async function expectArrival(page, title) {
  await expect(page).toHaveTitle(`${title} – Guess the number`)
  await expect(heading(page)).toHaveText(title)
  await expect(heading(page)).toBeFocused()
}

test('each mode has its route, sets the title, takes focus and leads back', async ({
  page,
  site,
}) => {
  await page.goto('')
  await link(page, 'More games').click()
  for (const [title, route] of Object.entries(MODES)) {
    await expectArrival(page, 'More games')
    await link(page, new RegExp(`^${title}`)).click()
    await expectArrival(page, title)
    await expect(page).toHaveURL(`${site}#/${route}`)
    await press(page, 'Back')
  }
})

test('the Back control and the browser’s Back walk one history', async ({ page }) => {
  await page.goto('#/menu')
  await link(page, 'Levels').click()
  await link(page, 'Easy').click()
  await press(page, 'Back')
  await expectArrival(page, 'Levels')
  await page.goForward()
  await expectArrival(page, 'Easy')
  await page.reload()
  await page.goBack()
  await expectArrival(page, 'Levels')
  await press(page, 'Back')
  await expectArrival(page, 'More games')
})

test('from the first page opened, Back goes up a level and stays on the site', async ({ page }) => {
  await page.goto('#/levels/hard')
  await press(page, 'Back')
  await expectArrival(page, 'Levels')
  await press(page, 'Back')
  await expect(heading(page)).toHaveText('Guess the number')
  await expect(button(page, 'Back')).toBeHidden()
})

test('each one-player round survives visits to other screens, and a reload', async ({ page }) => {
  const routes = ['#/custom', '#/', '#/levels/easy', '#/daily/2026-12-25']
  await loadDice(page, [99, 99, 99])
  await page.goto('#/custom')
  await chooseRules(page, 1, 100, 5)
  for (const [index, route] of routes.entries()) {
    await page.goto(route)
    await guess(page, 10 + index)
  }
  await page.reload()
  for (const [index, route] of routes.entries()) {
    await page.goto(route)
    await expect(turns(page)).toHaveText([`${10 + index} Too low`])
  }
})

test('an unknown route says so, and offers a game', async ({ page }) => {
  for (const route of ['#/nowhere', '#/levels/constructor', '#/%']) {
    await page.goto(route)
    await expect(screen(page)).toContainText('This address is not one of the game’s pages.')
    await link(page, 'Play the classic game').press('Enter')
    await expect(heading(page)).toHaveText('Guess the number')
  }
})

/** Two taps that each count as a first click, as on iOS. They carry their own times. */
async function doubleTap(page, control, between) {
  await control.hover()
  const { x, y, width, height } = await control.boundingBox()
  const tap = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 }
  const browser = await page.context().newCDPSession(page)
  const start = Date.now() / 1000
  for (const timestamp of [start, start + 0.15]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await browser.send('Input.dispatchMouseEvent', { ...tap, type, timestamp })
    }
    await between.waitFor()
  }
}

test('a double tap on Back goes back once', async ({ page }) => {
  await page.goto('#/levels/hard')
  await doubleTap(page, button(page, 'Back'), link(page, 'Easy'))
  await expectArrival(page, 'Levels')
})

test('a double tap in the menu spends no guess on the grid that it opens', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 })
  await page.goto('#/menu')
  await doubleTap(
    page,
    link(page, 'Hot and cold').getByText('Hot and cold'),
    page.getByRole('grid'),
  )
  await expect(screen(page)).toContainText('5 guesses left')
})
