import { expect } from '@playwright/test'
import { button, field } from '../demo/player'
import { startQuiz, unfold, writeQuestion } from '../demo/quiz-maker'
import { press } from './people'
import { useTool } from './quiz-room'

export const QUESTION = 'How many <b>sweets</b> are in the "jar"?'
export const ASK = 'Email or phone'

export const entryOf = (name, guess, reply) => ({
  [QUESTION]: guess,
  'Your name': name,
  [ASK]: reply,
})

export async function makeJar(host, entries = {}) {
  await startQuiz(host)
  await writeQuestion(host, 1, { Question: QUESTION, ...entries })
  await unfold(host, 'Closing time, and reaching the winner')
  await field(host, 'One more thing to ask each player').fill(ASK)
}

export async function openStall(host) {
  await useTool(host, 'Use this device as a stall')
  await host.getByLabel('Choose a PIN').fill('2468')
  await host.keyboard.press('Enter')
  await expect(button(host, 'Leave the stall')).toBeVisible()
}

export async function leaveStall(host, pin) {
  await press(host, 'Leave the stall')
  await host.getByLabel('PIN').fill(pin)
  await host.keyboard.press('Enter')
}

/** Opens a contest, whose answer is 340. The host's `maker` is the address of its quiz's editor. */
export async function openJar(device, options) {
  const host = await device('#/quiz', options)
  await makeJar(host, { Answer: '340' })
  const maker = host.url()
  await press(host, 'Open the room')
  await expect(button(host, 'Close the guessing')).toBeVisible()
  await expect(host.locator('main :focus')).toHaveCount(1)
  return Object.assign(host, { maker })
}
