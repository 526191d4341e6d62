import { expect } from '@playwright/test'
import { makePuzzle } from '../demo/maker'
import { button, enter, field, press, turns } from '../demo/player'

export const PROJECTOR = { viewport: { width: 1366, height: 650 } }

export const roomStatus = (page) => page.locator('.gg-room-status')
export const pupils = (page) => turns(page, 'Players')
export const onBoard = (page, name) => pupils(page).filter({ hasText: name })
export const ranking = (page) => page.getByRole('table', { name: 'Ranking' }).locator('tbody tr')
export const codeOf = (page) => page.url().split('/').at(-1)

export async function openClass(device, entries = {}, kind = 'A number') {
  const teacher = await device('#/class', PROJECTOR)
  await makePuzzle(teacher, kind, entries)
  await press(teacher, 'Open the room')
  await expect(button(teacher, 'Start the round')).toBeVisible()
  return teacher
}

export async function giveName(page, name) {
  await field(page, 'Your name').fill(name)
  await page.keyboard.press('Enter')
}

/** Opens the host's link on a phone, and takes a place. */
export async function join(device, host, name) {
  const page = await device(host.url())
  await giveName(page, name)
  await expect(field(page, 'Your name')).toBeHidden()
  return page
}

/** A pupil with no browser, for a test that only needs the name on the board. */
export async function seat(host, name) {
  const data = { code: codeOf(host), token: crypto.randomUUID(), action: { type: 'join', name } }
  await expect(await host.request.post('api/guess/v1/room', { data })).toBeOK()
}

export async function openDuel(device, max = '100') {
  const page = await device('#/friend')
  await field(page, 'Highest number').fill(max)
  await page.keyboard.press('Enter')
  await expect(field(page, 'Your name')).toBeVisible()
  return page
}

/** Types each guess into whatever has focus, once the one before it has been answered. */
export async function play(page, ...guesses) {
  for (const guess of guesses) {
    const before = await turns(page).count()
    await enter(page, guess)
    await expect(turns(page)).toHaveCount(before + 1)
  }
}

/** Ends a round that somebody has not finished. */
export const endEarly = (teacher) => press(teacher, 'End the round', 'Yes, end it')
