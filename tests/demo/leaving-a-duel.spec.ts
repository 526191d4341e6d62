import { enter, feedback, heading, link, press, seatPlayers, turns } from './player'
import { expect, test } from './site'

/** Does something that asks a question, and answers it. Returns the dialog. */
async function answering(page, answer, act) {
  const answered = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog[answer]()
    return dialog
  })
  await act()
  return answered
}

test.beforeEach(async ({ page }) => {
  await page.goto('#/menu')
  await link(page, 'Two players').click()
  await seatPlayers(page, 'Al', 'Bo')
  await enter(page, 11, 22, 50)
})

test('every way out of a duel asks first, and staying keeps the duel and the history', async ({
  page,
}) => {
  for (const leave of [
    () => press(page, 'Back'),
    () => page.evaluate(() => history.back()),
    () => link(page, 'More games').click(),
    () => press(page, 'Change the settings'),
  ]) {
    const dialog = await answering(page, 'dismiss', leave)
    expect(dialog.message()).toBe('Leave this duel? It will be lost.')
    await page.waitForFunction(() => location.hash === '#/two-players')
    await expect(turns(page)).toHaveText([/50 Too high/])
  }
  const dialog = await answering(page, 'dismiss', () => page.evaluate(() => location.reload()))
  expect(dialog.type()).toBe('beforeunload')

  await answering(page, 'accept', () => press(page, 'Back'))
  await expect(heading(page)).toHaveText('More games')
})

// Playwright dismisses a dialog that nobody expects, so a question here would keep the duel open.
test('a duel that has ended is left without a question', async ({ page }) => {
  await enter(page, 11)
  await expect(feedback(page)).toContainText('Bo wins')
  await press(page, 'Back')
  await expect(heading(page)).toHaveText('More games')
})
