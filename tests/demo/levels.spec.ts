import {
  feedback,
  field,
  guess,
  heading,
  link,
  loadDice,
  makeLink,
  press,
  reviewed,
  screen,
} from './player'
import { expect, test } from './site'

const TOPS = { Easy: 100, Medium: 1000, Hard: 10_000, Difficult: 100_000, Impossible: 1_000_000 }

test('each level reaches the top of its range, and the menu shows its record', async ({ page }) => {
  await loadDice(page, Object.values(TOPS))
  await page.goto('#/levels')
  for (const [level, top] of Object.entries(TOPS)) {
    await expect(link(page, level)).toContainText(`1 to ${top.toLocaleString('en')}`)
    await expect(link(page, level)).toContainText('No record yet')
    await link(page, level).click()
    await expect(page).toHaveURL(new RegExp(`#/levels/${level.toLowerCase()}$`))
    await guess(page, top)
    await press(page, 'Back')
    await expect(link(page, level)).toContainText('Record: 1 guess')
  }
  await link(page, 'Quit').click()
  await expect(heading(page)).toHaveText('More games')
})

test('a level has no guess limit, and neither has a link to it', async ({ page }) => {
  await loadDice(page, [12])
  await page.goto('#/levels/easy')
  await guess(page, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
  await expect(reviewed(page)).toHaveCount(12)
  await expect(feedback(page)).toContainText('You found it in 12 guesses.')

  await page.goto(await makeLink(page))
  await expect(screen(page)).toContainText('Shared game')
  await expect(field(page)).toHaveAccessibleDescription('Pick a number from 1 to 100.')
})
