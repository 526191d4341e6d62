import {
  button,
  enter,
  feedback,
  field,
  hideAndHandOver,
  hints,
  playAgain,
  press,
  screen,
  seatPlayers,
  switchLanguage,
  turns,
} from './player'
import { boards, expectRecord, importFile, recordsFile } from './record-book'
import { expect, test } from './site'

const hunt = (page, name) => page.getByRole('group', { name, exact: true })

async function expectToMove(page, name) {
  await expect(field(page, `${name}: Your guess`)).toBeFocused()
  await expect(hunt(page, name)).toContainText('To move')
  await expect(page.getByText('To move', { exact: true })).toHaveCount(1)
}

test.beforeEach(({ page }) => page.goto('#/two-players'))

test('focus follows the move, the first hit wins, and the other starts the rematch', async ({
  page,
}) => {
  await seatPlayers(page, 'Al', 'Bo')
  await hideAndHandOver(page, 11, 22)
  await expectToMove(page, 'Al')
  await enter(page, 50)
  await expectToMove(page, 'Bo')
  await enter(page, 'ten')
  await expect(feedback(page)).toContainText('Bo: That is not a number.')
  await expectToMove(page, 'Bo')
  await enter(page, 11)
  await expect(feedback(page)).toHaveText(/^Bo wins in 1 guess!.*Al hid 11. Bo hid 22.$/)
  for (const name of ['Al', 'Bo']) await expect(hunt(page, `${name}: Skill or luck?`)).toBeVisible()

  await playAgain(page, 'Rematch')
  await expect(turns(page)).toHaveCount(0)
  await hideAndHandOver(page, 33, 33)
  await expectToMove(page, 'Bo')
  await expect(button(page, 'Give up')).toBeHidden()
  await enter(page, 1, 2)
  await press(page, 'Give up')
  await expect(screen(page)).toContainText('Bo, do you give up?')
  await button(page, 'Yes, give up').press('Space')
  await expect(feedback(page)).toContainText('Al wins! Bo gave up. Al hid 33.')

  await page.goto('#/records')
  await expectRecord(page, 'Two players: Al (1 to 1,000,000)', {
    Won: '1',
    Lost: '1',
    'Fewest guesses': '–',
  })
})

test('with equal turns, a last reply that hits draws the duel', async ({ page }) => {
  await page.getByRole('checkbox', { name: 'Equal turns' }).check()
  await seatPlayers(page, 'Al', 'Bo')
  await hideAndHandOver(page, 11, 22)
  await enter(page, 22)
  await expect(feedback(page)).toHaveText('Al found it! Bo gets one last guess to draw.')
  await enter(page, 11)
  await expect(feedback(page)).toContainText('It is a draw! Both took 1 guess.')

  await page.goto('#/records')
  for (const name of ['Al', 'Bo']) {
    await expectRecord(page, `Two players: ${name} (1 to 1,000,000)`, { Drawn: '1', Won: '0' })
  }
})

test('a secret is masked as it is typed, and gone from the page once hidden', async ({ page }) => {
  await seatPlayers(page, 'Al', 'Bo')
  for (const name of ['Al', 'Bo']) {
    const secretField = field(page, `${name}, hide a number`)
    await expect(secretField).toBeFocused()
    await expect(secretField).toHaveCSS('-webkit-text-security', 'disc')
    await hideAndHandOver(page, 738_291)
    await expect(feedback(page)).toContainText(`${name} has hidden a number.`)
    await expect(page.getByRole('textbox')).toHaveValue('')
    expect(await page.content()).not.toMatch(/738,?291/)
  }
})

test('the players choose the upper bound, and each their own hints', async ({ page }) => {
  await hints(page).last().check()
  await field(page, 'Highest number').fill('1')
  await seatPlayers(page, 'Al', 'al')
  await expect(field(page, 'Name').last()).toHaveAccessibleDescription(
    'Choose two different names.',
  )
  await seatPlayers(page, 'Al', 'Bo')
  await expect(field(page, 'Highest number')).toBeFocused()
  await expect(page.getByRole('alert').filter({ hasText: 'out of range' })).toHaveText(
    'That is out of range. Use a whole number from 2 to 1,000,000.',
  )

  await field(page, 'Highest number').fill('20')
  await press(page, 'Start')
  await enter(page, 21)
  await expect(feedback(page)).toContainText('Pick a number from 1 to 20.')
  await hideAndHandOver(page, 3, 4)
  await expect(field(page, 'Al')).not.toHaveAccessibleDescription(/Hint/)
  await enter(page, 9)
  await expect(field(page, 'Bo')).toHaveAccessibleDescription(/Hint: try 10/)
})

test('a player’s name is only text', async ({ page }) => {
  await seatPlayers(page, '<b>Al</b>', '__proto__')
  await hideAndHandOver(page, 11, 22)
  await enter(page, 22)
  await expect(feedback(page)).toContainText('<b>Al</b> wins')
  await expect(screen(page).getByText('Al', { exact: true })).toHaveCount(0)
  await page.goto('#/records')
  await expect(boards(page)).toContainText(['<b>Al</b>', '__proto__'])
})

test('a player has one row, in any language and in any case, and stored rows are kept', async ({
  page,
}) => {
  await page.goto('#/records')
  await importFile(
    page,
    recordsFile([{ board: 'duel:1000000:Ana' }, { board: 'duel:1000000:Jugador 2' }]),
  )
  await page.goto('#/two-players')
  await seatPlayers(page, 'ana', '')
  await hideAndHandOver(page, 11, 22)
  await enter(page, 50)
  await switchLanguage(page, 'es')
  await field(page, 'Jugador 2').focus()
  await expect(screen(page)).not.toContainText('Player')
  await enter(page, 11)
  await switchLanguage(page, 'en')
  await page.goto('#/records')
  await expect(boards(page)).toHaveCount(2)
  for (const name of ['Ana', 'Player 2']) {
    await expectRecord(page, `Two players: ${name} (1 to 1,000,000)`, { Played: '2' })
  }
})

test('a number is fixed once the device is passed on, also after a reload', async ({ page }) => {
  const change = page.getByRole('button', { name: /Change my number/ })
  await seatPlayers(page, 'Al', 'Bo')
  await enter(page, 3)
  await change.dispatchEvent('click')
  await expect(field(page, 'Al, hide a number')).toBeFocused()
  await hideAndHandOver(page, 30, 70)
  await expect(change).toHaveCount(0)
  await page.reload()
  await field(page, 'Al: Your guess').focus()
  await expect(change).toHaveCount(0)
  await enter(page, 70)
  await expect(feedback(page)).toContainText('Al hid 30. Bo hid 70.')
})
