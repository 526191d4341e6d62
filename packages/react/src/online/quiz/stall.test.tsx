import { waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { closeAndReveal, closeGuessing, entriesOf, guess, JAR } from '../../testing/quiz-rooms'
import { liveQuiz, MOON, openTool, quizRoom } from '../../testing/quiz-rooms'

async function openStall(host) {
  await openTool(host, 'Use this device as a stall')
  await host.type('Choose a PIN', '2468')
  await host.shows('Leave the stall')
}

async function enter(stall, name, value, { question } = JAR) {
  await stall.fill(question, value)
  await stall.type('Your name', name)
}

async function leaveStall(stall) {
  await stall.press('Leave the stall')
  await stall.type('PIN', '2468')
  await stall.shows('Host’s tools')
}

it('a stall takes one entry after another, shows none of them, and replaces none', async () => {
  const { host } = await quizRoom([JAR], { pace: 'own' })
  await openStall(host)
  for (const value of [338, 700]) {
    await enter(host, 'Ann', value)
    await host.shows('Thank you! Your guess is in.')
    expect(await host.field(JAR.question)).toHaveFocus()
    expect(host.getAllByRole('textbox').map((field) => field.value)).toEqual(['', ''])
    expect(host.container).not.toHaveTextContent(/Ann|338|700|340/)
  }
  await leaveStall(host)
  await host.shows('Entries: 2.')
  expect(await entriesOf(host)).toEqual(['– | Ann | 338 | 0', '– | Ann 2 | 700 | 0'])
})

it('only the PIN leaves a stall, also after a reload', async () => {
  const { host, visit } = await quizRoom([JAR], { pace: 'own' })
  await openStall(host)
  host.unmount()
  const stall = visit('host')
  await stall.press('Leave the stall')
  await stall.type('PIN', '1111')
  await stall.shows('That is not the PIN.')
  expect(stall.text().match(/That is not the PIN/g)).toHaveLength(1)
  expect(stall.text()).not.toContain('Host’s tools')
  expect(await stall.room().look()).toBeNull()
  await stall.type('PIN', '2468')
  await stall.shows('Host’s tools')
})

it('a PIN that is too short opens no stall', async () => {
  const { host } = await quizRoom([JAR], { pace: 'own' })
  await openTool(host, 'Use this device as a stall')
  await host.type('Choose a PIN', '12')
  await host.shows('Choose a PIN of 4 to 12 digits.')
  expect(host.room().atStall).toBe(false)
})

it('in a live quiz, a stall cannot guess for a player or change a guess', async () => {
  const { host } = await liveQuiz([JAR], ['Ann'])
  await openStall(host)
  await enter(host, 'Ann', 1)
  await host.shows('That name is taken.')
  await enter(host, 'Bo', 338)
  await host.shows('Thank you!')
  await enter(host, 'Bo', 2)
  await host.shows('Somebody with that name has already guessed.')
  await leaveStall(host)
  expect(await entriesOf(host)).toEqual(['– | Ann | – | 0', '– | Bo | 338 | 0'])
})

it('a paper slip counts after the close, is marked, and adds to its pupil’s total', async () => {
  const { host, players } = await liveQuiz([JAR, MOON], ['Ann'])
  async function addSlip({ question }, value) {
    await host.fill(question, value)
    await host.type('Name on the slip', 'Bo')
    await host.shows('The slip has been added.')
  }
  await guess(players[0], JAR, 170)
  await closeGuessing(host)
  await openTool(host, 'Add a paper slip')
  await addSlip(JAR, 338)
  await host.press('Reveal the answer')
  await host.shows('No question is taking guesses now.')
  await waitFor(() => expect(host.rows('Closest')[0]).toBe('1 | Bo paper slip | 338 | 2 | 99'))

  await host.press('Next question')
  await addSlip(MOON, 1969)
  await closeAndReveal(host)
  await host.shows('First place: Bo!')
  expect(host.rows('Final standings')).toEqual(['1 | Bo | 199', '2 | Ann | 50'])
})
