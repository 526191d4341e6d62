import { expectNoFaults } from '../demo/axe'
import { button, enter, feedback, field, screen } from '../demo/player'
import { giveName, join, onBoard, openClass, openDuel, play, press, ranking } from './people'
import { expect, test } from './site'

test('axe finds nothing in the ways into a room', async ({ device }) => {
  const page = await device('#/')
  for (const route of ['#/class', '#/friend', '#/room', '#/room/AAAAAA']) {
    await page.goto('about:blank')
    await page.goto(route)
    await expect(page.getByRole('textbox').first()).toBeVisible()
    await expectNoFaults(page, route)
  }
})

test('axe finds nothing in a class', async ({ device }) => {
  test.slow()
  const teacher = await openClass(device, { Question: 'How many?', Answer: '42' })
  const ana = await device(teacher.url())
  await giveName(ana, ' ')
  await expect(screen(ana)).toContainText('Type a name')
  await expectNoFaults(ana, 'a refused name')
  await giveName(ana, 'Ana')
  await expect(onBoard(teacher, 'Ana')).toBeVisible()
  await expectNoFaults(ana, 'a pupil, waiting')
  await expectNoFaults(teacher, 'the board, waiting')

  await press(teacher, 'Start the round')
  await expect(field(ana, 'How many?')).toBeFocused()
  await play(ana, 50)
  await ana.context().setOffline(true)
  await expect(screen(ana)).toContainText('No connection.')
  await expectNoFaults(ana, 'a pupil, playing with no connection')
  await ana.context().setOffline(false)
  await play(ana, 42)
  await expect(onBoard(teacher, 'Ana')).toContainText('Found it')
  await press(teacher, 'People', 'Remove Ana')
  await expectNoFaults(teacher, 'the board, playing and asking')

  await press(teacher, 'Cancel', 'End the round')
  await expect(ranking(teacher)).toHaveCount(1)
  await press(
    teacher,
    'Next round',
    'Start this puzzle',
    'Continue on another device',
    'Show the link',
  )
  await expect(field(teacher, 'Private link')).toBeVisible()
  await expectNoFaults(ana, 'a pupil, ended')
  await expectNoFaults(teacher, 'the board, ended')
})

test('axe finds nothing in a duel', async ({ device }) => {
  test.slow()
  const ana = await openDuel(device)
  await giveName(ana, 'Ana')
  await expect(field(ana, 'Link')).toBeVisible()
  await expectNoFaults(ana, 'inviting')
  const ben = await join(device, ana, 'Ben')
  await expectNoFaults(ben, 'hiding')
  await enter(ben, 70)
  await expect(ana.getByLabel('hide a number')).toBeFocused()
  await enter(ana, 30)
  await expect(field(ben, /Ana\W*s turn/)).toBeFocused()
  await expectNoFaults(ben, 'waiting for a move')
  await expectNoFaults(ana, 'to move')
  await enter(ana, 70)
  await expect(feedback(ben)).toContainText('wins')
  await expect(button(ben, 'Rematch')).toBeFocused()
  await expectNoFaults(ben, 'ended')
})
