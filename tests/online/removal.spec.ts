import { button, field, screen, turns } from '../demo/player'
import {
  download,
  endEarly,
  giveName,
  join,
  openClass,
  play,
  press,
  pupils,
  seat,
  startNext,
} from './people'
import { expect, test } from './site'

const JAR = { Question: 'How many sweets?', Answer: '42' }

for (const isLocked of [false, true]) {
  test(`a removed pupil returns to ${isLocked ? 'a locked' : 'an open'} room only when the host lets them`, async ({
    device,
  }) => {
    const teacher = await openClass(device, JAR)
    const pupil = await join(device, teacher, 'Rude')
    await press(teacher, 'Start the round')
    await expect(field(pupil, JAR.Question)).toBeFocused()
    await play(pupil, 50)
    if (isLocked) await press(teacher, 'Lock the room')
    await press(teacher, 'Remove Rude', 'Yes, remove')
    await expect(screen(pupil)).toContainText('You were removed.')

    await giveName(pupil, 'Rude.')
    await expect(screen(pupil)).toContainText('Wait here until the host lets you in.')
    await expect(screen(teacher)).toContainText(
      /You removed \W*Rude\W+Let them back in as \W*Rude\./,
    )
    await expect(pupils(teacher)).toHaveCount(0)
    await press(teacher, 'Let in')
    await expect(turns(pupil)).toHaveText([/50/])

    await press(teacher, 'Remove Rude.', 'Yes, remove')
    await giveName(pupil, 'Ruth')
    await press(teacher, 'Keep out')
    await expect(screen(pupil)).toContainText('The host did not let you in.')
    await expect(pupils(teacher)).toHaveCount(0)
  })
}

test('the host chooses whether a removed pupil’s earlier results stay', async ({ device }) => {
  const teacher = await openClass(device, JAR)
  for (const name of ['Ana', 'Ben', 'Cleo']) await seat(teacher, name)
  await press(teacher, 'Start the round')
  await endEarly(teacher)
  await startNext(teacher, { Question: 'How many ants?', Answer: '7' })
  await expect(button(teacher, 'End the round')).toBeVisible()

  await press(teacher, 'Remove Ana', 'Remove, keep results')
  await expect(pupils(teacher)).toHaveCount(2)
  await press(teacher, 'Remove Ben', 'Remove, erase results')
  await expect(pupils(teacher)).toHaveCount(1)
  await endEarly(teacher)

  const roundsAndNames = async () =>
    (await download(teacher)).slice(1, -1).map((line) => line.replace(/,.*\?,(\w+),.*/, ' $1'))
  await expect.poll(roundsAndNames).toEqual(['1 Ana', '1 Cleo', '2 Cleo'])
})
