import { waitFor } from '@testing-library/react'
import { expect, it, onTestFinished } from 'vitest'
import { connect } from '../../testing/online'
import { classInLobby, classInPlay, open } from '../../testing/rooms'
import { createRoom } from '../index'

function goTo(link) {
  history.replaceState(null, '', link)
  onTestFinished(() => history.replaceState(null, '', '/'))
}

/** Asks a page for its private link, and opens that in another browser. */
async function moveToTablet(page, code) {
  await page.press('Continue on another device')
  await page.shows('Keep this link private.')
  expect(page.container.innerHTML).not.toContain('gg-key')
  await page.press('Show the link')
  goTo((await page.findByRole('textbox', { name: 'Private link' })).value)
  const tablet = open('tablet', code)
  expect(location.href).not.toContain('gg-key')
  return tablet
}

it("the host's private link makes another browser the host too", async () => {
  const { host, ann, code } = await classInLobby({})
  const tablet = await moveToTablet(host, code)
  await tablet.press('Start the round')
  await ann.shows('Round 1')
  await host.shows('Finished: 0 of 1.')
})

it("a pupil's private link carries their turns", async () => {
  const { ann, code } = await classInPlay({ secret: 42 })
  await ann.type('Your guess', 10)
  await ann.shows('too low')
  const tablet = await moveToTablet(ann, code)
  await tablet.shows('10 Too low')
})

it("a duellist's private link carries their side", async () => {
  connect({ rooms: true })
  const { code } = await createRoom('/ann', { kind: 'duel', max: 100 })
  const [ann, bo] = [open('ann', code), open('bo', code)]
  await ann.type('Your name', 'Ann')
  await bo.type('Your name', 'Bo')
  const tablet = await moveToTablet(bo, code)
  await tablet.type('Bo, hide a number', 70)
  await ann.shows('Bo has hidden a number.')
})

it('a wrong key says so, and leaves a visitor who can join', async () => {
  const { code } = await classInLobby({})
  goTo('#gg-key=wrong')
  const bo = open('bo', code)
  await bo.findByRole('textbox', { name: 'Your name' })
  await bo.shows('This private link does not work.')
})

it('a private link that cannot be fetched says so', async () => {
  const { ann, network } = await classInLobby({})
  network.cutPath = '/ann'
  await ann.press('Continue on another device')
  await ann.press('Show the link')
  await ann.shows('That did not work.')
})

it.each([
  ['Let in', '10 Too low'],
  ['Keep out', 'The host did not let you in.'],
])(
  'a pupil who lost their browser types their name, and the host says "%s"',
  async (answer, text) => {
    const { host, ann, code } = await classInPlay({ secret: 42 })
    await ann.type('Your guess', 10)
    await host.shows('1 guess')
    const phone = open('phone', code)
    await phone.type('Your name', 'Ann')
    await phone.shows('That name is taken. Choose another.If that is you, wait here')
    await host.shows('Somebody on another device says they are Ann.')
    await host.press(answer)
    await phone.shows(text)
    await waitFor(() => expect(host.room().requests).toEqual([]))
  },
)

it('a removed pupil is told so in a locked room too, and returns only when the host agrees', async () => {
  const { host, ann } = await classInLobby({})
  await host.press('Lock the room')
  await host.press('Remove Ann')
  await host.press('Yes, remove')
  await ann.shows('You were removed.')
  await ann.type('Your name', 'Anna')
  await ann.shows('Wait here until the host lets you in.')
  await host.shows('You removed Ann. Let them back in as Anna?')
  expect(host.room().players).toEqual([])
  await host.press('Let in')
  await ann.shows('You are in, Anna!')
})

it.each([
  ['Remove, keep results', ['Ann']],
  ['Remove, erase results', []],
])('"%s" does as it says', async (choice, names) => {
  const { host, ann } = await classInPlay({})
  await ann.type('Your guess', 10)
  await host.shows('1 guess')
  await host.endRound()
  await host.press('Next round')
  await host.shows('Round 2')
  await host.press('Remove Ann')
  await host.press(choice)
  await host.shows('Finished: 0 of 0.')
  expect(host.room().results.map(({ name }) => name)).toEqual(names)
})
