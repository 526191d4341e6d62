import { button, field } from '../demo/player'
import { endEarly, join, openClass, play, press, ranking, roomStatus, startNext } from './people'
import { expect, test } from './site'

const standings = (page) => page.getByRole('table', { name: 'Points so far' }).locator('tbody tr')

async function classOfThree(device, entries) {
  const teacher = await openClass(device, entries)
  const pupils = []
  for (const name of ['Hal', 'Lucy', 'Una']) pupils.push(await join(device, teacher, name))
  await press(teacher, 'Start the round')
  for (const pupil of pupils) await expect(field(pupil, 'Your guess')).toBeFocused()
  return [teacher, ...pupils]
}

test('the board tells a pupil who halves from one who is lucky and one who counts up', async ({
  device,
}) => {
  const [teacher, hal, lucy, una] = await classOfThree(device, { Answer: '42' })
  await play(hal, 50, 25, 37, 43, 40, 41, 42)
  await play(lucy, 88, 7, 42)
  await play(una, 1, 2, 3, 4, 5, 6)
  await endEarly(teacher)

  await expect(
    teacher.getByText('Hal halved well. Halving always finds it in 7 guesses or fewer.'),
  ).toBeVisible()
  await expect(teacher.getByRole('figure')).toContainText('1 of 3 began near the middle.')
  await expect(ranking(teacher)).toHaveText([/Lucy.*1 of 3/, /Hal.*7 of 7/, /Una.*0 of 6/])
  await expect(standings(teacher)).toHaveText(['1Hal100', '2Lucy67', '3Una0'])
  // The download's bar covers the foot of the projector.
  const { y: foot } = await teacher.locator('.host-tools').boundingBox()
  for (const row of [teacher.locator('.gg-chart tr').last(), standings(teacher).first()]) {
    const { y, height } = await row.boundingBox()
    expect(y + height).toBeLessThanOrEqual(foot)
  }
  await expect(roomStatus(una)).toContainText('Your nearest guess was 36 away.')

  await press(teacher, '7 of 7. Show how Hal played')
  await expect(teacher.getByText('How Hal played')).toBeFocused()
  await expect(teacher.getByText('Skill! Every guess was a best one.')).toBeInViewport()
  await press(teacher, 'Close')
  await expect(button(teacher, '7 of 7. Show how Hal played')).toBeFocused()

  await startNext(teacher, { Answer: '50' })
  await expect(field(una, 'Your guess')).toBeVisible()
  await play(una, 50)
  await endEarly(teacher)
  await expect(standings(teacher)).toHaveText(['1Hal100', '1Una100', '3Lucy67'])
})

test('with one guess each, those who came closest are told so', async ({ device }) => {
  const [teacher, ...pupils] = await classOfThree(device, {
    Highest: '1000',
    Answer: '340',
    Guesses: '1',
  })
  for (const [index, guess] of [338, 342, 700].entries()) await play(pupils[index], guess)
  await expect(roomStatus(pupils[0])).toContainText('to see how close you came')
  await press(teacher, 'End the round')
  for (const pupil of pupils.slice(0, 2)) {
    await expect(roomStatus(pupil)).toContainText('You came closest! Only 2 away.')
  }
  await expect(roomStatus(pupils[2])).toContainText('Your nearest guess was 360 away.')
  await expect(standings(teacher)).toHaveText(['1Hal99', '1Lucy99', '3Una27'])
})
