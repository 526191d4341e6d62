import { expectNoFaults } from '../demo/axe'
import { button, enter, feedback, field, screen, turns } from '../demo/player'
import { play } from './people'
import { test } from './shop'
import { expect, heard } from './site'

async function start(device, address) {
  const page = await device(address)
  await field(page, 'How many beans?').focus()
  return page
}

test('RemoteGame rewards a winner after a network cut, and shows it again after a reload', async ({
  device,
  shop,
}) => {
  const ana = await start(device, `${shop.own}/react?ana`)
  await play(ana, 500001)
  expect(heard(ana, 500001, 731942)).toEqual([500001])
  await ana.context().setOffline(true)
  await enter(ana, 731942)
  await expect(screen(ana)).toContainText('No connection.')
  await ana.context().setOffline(false)
  await expect(screen(ana)).toContainText('Your coupon: BEANS-ana', { timeout: 10_000 })
  await expect(screen(ana)).not.toContainText('No connection.')
  await expect(ana.locator('main :focus')).toHaveCount(1)
  await expectNoFaults(ana, 'won')

  await ana.reload()
  await expect(screen(ana)).toContainText('Your coupon: BEANS-ana')
  await expect(turns(ana)).toHaveCount(2)
})

test('a loser never hears the secret, and a new browser gives no new try', async ({
  device,
  shop,
}) => {
  const ben = await start(device, `${shop.own}/react?ben`)
  await play(ben, 100001, 900009)
  await expect(feedback(ben)).toContainText('Game over.')
  await expect(button(ben, 'Play again')).toBeHidden()
  const again = await device(`${shop.partner}/element?ben`)
  await expect(turns(again)).toHaveCount(2)
  for (const page of [ben, again]) expect(heard(page, 900009, 731942)).toEqual([900009])
})

test('the element plays from an allowed origin, with its sign-in, and fires gg-reward', async ({
  device,
  shop,
}) => {
  const cleo = await start(device, `${shop.partner}/element?cleo`)
  await expectNoFaults(cleo, 'the element')
  await play(cleo, 731942)
  await expect(cleo).toHaveTitle('BEANS-cleo')
})

test('the element says so when the origin is refused, or nobody is signed in', async ({
  device,
  shop,
}) => {
  const page = await device(`${shop.stranger}/element?dora`)
  await expect(page.getByText('The game server does not allow this site.')).toBeVisible()
  await expect(page.getByRole('textbox')).toBeHidden()
  await page.goto(`${shop.partner}/element`)
  await expect(page.getByText('Sign in to play.')).toBeVisible()
})

/** Opens a page of the shop that has only this body. */
async function openBare(device, shop, body, headers = {}) {
  const page = await device(`${shop.own}/styles.css`)
  const scripts = []
  page.on(
    'request',
    (request) =>
      request.resourceType() === 'script' && scripts.push(new URL(request.url()).pathname),
  )
  await page.route('**/bare', (route) => route.fulfill({ contentType: 'text/html', headers, body }))
  return Object.assign(page, { scripts, open: () => page.goto(`${shop.own}/bare`) })
}

const SCRIPT = '<script src="/guess-game.js"></script>'
const HOSTED = '<guess-game server="/api" name="jar"></guess-game>'

test('a signed-out element shows its question, its picture and the sign-in link', async ({
  device,
  shop,
}) => {
  const element = `<guess-game server="/api" name="jar" picture="/jar.png" picture-alt="A jar">
    <a slot="sign-in" href="/login">Log in</a></guess-game>`
  const page = await openBare(device, shop, SCRIPT + element)
  await page.open()
  await expect(page.getByText('How many beans?')).toBeVisible()
  await expect(page.getByRole('img', { name: 'A jar' })).toBeVisible()
  await expect(page.getByText('Log in')).toBeVisible()
  expect(heard(page, 731942)).toEqual([])

  await page.evaluate(() => {
    document.querySelector('guess-game').headers = () => ({ Authorization: 'eva' })
  })
  await expect(field(page, 'How many beans?')).toBeVisible()
  await expect(page.getByText('Log in')).toBeHidden()
})

test('a local game does not load the online code', async ({ device, shop }) => {
  const page = await openBare(device, shop, `${SCRIPT}<guess-game></guess-game>`)
  await page.open()
  await expect(field(page)).toBeVisible()
  expect(page.scripts).toEqual(['/guess-game.js'])
})

for (const [where, script, headers] of [
  ['from a module', SCRIPT.replace('src', 'type="module" src')],
  [
    'under Trusted Types',
    SCRIPT,
    { 'Content-Security-Policy': "require-trusted-types-for 'script'" },
  ],
]) {
  test(`a hosted game loads the online code ${where}`, async ({ device, shop }) => {
    const page = await openBare(device, shop, script + HOSTED, headers)
    await page.open()
    await expect(page.getByText('Sign in to play.')).toBeVisible()
  })
}

test('a site that lacks the online code is told which file to add', async ({ device, shop }) => {
  const page = await openBare(device, shop, SCRIPT + HOSTED)
  await page.route('**/guess-game.online.js', (route) => route.fulfill({ status: 404 }))
  await page.open()
  await expect(page.getByRole('alert')).toContainText('needs guess-game.online.js')
})
