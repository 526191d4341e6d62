import {
  button,
  enter,
  field,
  hideAndHandOver,
  openTab,
  press,
  screen,
  seatPlayers,
  turns,
} from './player'
import { expect, test } from './site'

/** Leaves `page` on the form, while Al and Bo play in another tab. */
async function playElsewhere(page, context) {
  await page.goto('#/two-players')
  await field(page, 'Highest number').waitFor()
  const other = await openTab(context, '#/two-players')
  await seatPlayers(other, 'Al', 'Bo')
  await hideAndHandOver(other, 11, 22)
  await enter(other, 50)
  return other
}

for (const names of [
  ['Al', 'Bo'],
  ['Cy', 'Di'],
]) {
  test(`${names.join(' and ')} are asked, and go on with the duel under way`, async ({
    page,
    context,
  }) => {
    await playElsewhere(page, context)
    await seatPlayers(page, ...names)
    await expect(screen(page)).toContainText('A duel is already under way.')
    await expect(button(page, 'Go on with that duel')).toBeFocused()
    await press(page, 'Go on with that duel')
    await expect(turns(page)).toHaveText([/50 Too high/])
    await expect(field(page, 'Bo: Your guess')).toBeFocused()
  })

  test(`${names.join(' and ')} are asked, and start a new duel`, async ({ page, context }) => {
    await playElsewhere(page, context)
    await seatPlayers(page, ...names)
    await press(page, 'Start a new duel')
    await expect(field(page, `${names[0]}, hide a number`)).toBeFocused()
  })
}

test('a duel that has ended is neither asked about nor shown again', async ({ page, context }) => {
  const other = await playElsewhere(page, context)
  await enter(other, 11)
  await expect(screen(other)).toContainText('Bo wins')
  await seatPlayers(page, 'Al', 'Bo')
  await expect(field(page, 'Al, hide a number')).toBeFocused()
})

test('a duel with the computer is asked about, though the form has changed', async ({
  page,
  context,
}) => {
  await page.goto('#/computer')
  await page.getByRole('radio', { name: 'Midpoint' }).check()
  const other = await openTab(context, '#/computer')
  await press(other, 'Start')
  await enter(other, 7)
  await expect(screen(other)).toContainText('You hid 7.')
  await page.getByRole('radio', { name: 'Perfect' }).check()
  await press(page, 'Start', 'Go on with that duel')
  await expect(screen(page)).toContainText('You hid 7.')
})
