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
