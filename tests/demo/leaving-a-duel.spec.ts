import {
  enter,
  feedback,
  field,
  heading,
  hideAndHandOver,
  link,
  openTab,
  press,
  reviewed,
  seatPlayers,
  turns,
} from './player'
import { expectRecord, fillStorage } from './record-book'
import { expect, test } from './site'

test.beforeEach(async ({ page }) => {
  await page.goto('#/menu')
  await link(page, 'Two players').click()
  await seatPlayers(page, 'Al', 'Bo')
  await hideAndHandOver(page, 11, 22)
  await enter(page, 50)
})

// Playwright dismisses a dialog that nobody expects, so a question here would keep the duel open.
test('a duel survives another screen, a reload and a closed tab, and counts once', async ({
  page,
  context,
}) => {
  await press(page, 'Back')
  await expect(heading(page)).toHaveText('More games')
  await page.goForward()
  await expect(turns(page)).toHaveText([/50 Too high/])
  await page.reload()
  await expect(turns(page)).toHaveText([/50 Too high/])
  await page.close()

  const next = await openTab(context, '#/two-players')
  await field(next, 'Bo: Your guess').focus()
  await enter(next, 11)
  await next.reload()
  await expect(feedback(next)).toContainText('Bo wins')
  await expect(reviewed(next, 'Al: Skill or luck?')).toHaveText([/50 Too high/])
  await expect(reviewed(next, 'Bo: Skill or luck?')).toHaveText([/11 Correct/])
  await next.goto('#/records')
  await expectRecord(next, 'Two players: Bo (1 to 1,000,000)', { Played: '1', Won: '1' })
})

test('another tab shows the reviews at the end, and forgets the record at the rematch', async ({
  page,
  context,
}) => {
  const other = await openTab(context, '#/two-players')
  await field(other, 'Bo: Your guess').waitFor()
  await enter(page, 11)
  await expect(feedback(page)).toContainText('new record')
  await expect(reviewed(other, 'Bo: Skill or luck?')).toHaveText([/11 Correct/])
  await press(other, 'Rematch')
  await enter(other, 33)
  await expect(feedback(page)).not.toContainText(/wins|new record/)
})

test('a change of settings asks first, and then starts afresh', async ({ page }) => {
  const asked = []
  page.on('dialog', (dialog) =>
    asked.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss(),
  )
  await press(page, 'Change the settings')
  await expect(turns(page)).toHaveText([/50 Too high/])
  await press(page, 'Change the settings', 'Start')
  await expect(field(page, 'Al, hide a number')).toBeFocused()
  expect(asked).toEqual(Array(2).fill('Leave this duel? It will be lost.'))
})

test('a duel that has ended is changed without a question', async ({ page }) => {
  await enter(page, 11)
  await expect(feedback(page)).toContainText('Bo wins')
  await press(page, 'Change the settings')
  await expect(field(page, 'Name').first()).toHaveValue('Al')
})

test('with storage full, the page says during play that the duel is not saved', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 })
  await fillStorage(page)
  await enter(page, 60)
  await expect(page.getByRole('alert')).toContainText('This duel is not being saved.')
  await expect(page.getByRole('alert')).toBeInViewport()
})
