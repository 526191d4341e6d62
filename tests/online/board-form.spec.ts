import { entry, makePuzzle } from '../demo/maker'
import { button, enter, feedback, field, screen, turns } from '../demo/player'
import {
  endEarly,
  join,
  openClass,
  play,
  press,
  ranking,
  roomStatus,
  seat,
  startClass,
  startNext,
} from './people'
import { expect, test } from './site'

const MOON = { Question: 'When did people land on the Moon?', Answer: '1969' }

async function afterTheMoon(device) {
  const teacher = await openClass(device, MOON)
  await seat(teacher, 'Ben')
  await press(teacher, 'Start the round')
  await endEarly(teacher)
  return teacher
}

test('the same puzzle is refused at its field, and another with the same answer is played', async ({
  device,
}) => {
  const teacher = await afterTheMoon(device)
  const ana = await join(device, teacher, 'Ana')
  await startNext(teacher, MOON)
  await expect(entry(teacher, 'Answer')).toHaveAccessibleDescription(/The class has seen/)
  await expect(entry(teacher, 'Answer')).toBeFocused()
  await expect(teacher.getByText('The class has seen')).toBeInViewport()
  await expect(teacher.getByRole('textbox', { name: /question/i })).toHaveCount(1)

  await entry(teacher, 'Question').fill('When was Woodstock?')
  await expect(screen(teacher)).not.toContainText('The class has seen')
  await entry(teacher, 'Answer').press('Enter')
  await expect(field(ana, 'When was Woodstock?')).toBeFocused()
  await play(ana, 1969)
  await expect(feedback(ana)).toContainText('Congratulations!')
})

test('after a question the form is clean, and asks before it makes an answer up', async ({
  device,
}) => {
  const teacher = await afterTheMoon(device)
  await press(teacher, 'Next round')
  const clean = { Question: '', Lowest: '', Highest: '', Answer: '', Guesses: '7' }
  for (const [name, value] of Object.entries(clean)) {
    await expect(entry(teacher, name)).toHaveValue(value)
  }

  await press(teacher, 'Start this puzzle')
  await expect(entry(teacher, 'Answer')).toHaveAccessibleDescription(/Type the answer/)
  await expect(entry(teacher, 'Answer')).toBeFocused()
  await expect(button(teacher, 'Let the game pick')).toBeInViewport()
  await teacher.keyboard.press('Enter')
  await expect(roomStatus(teacher)).toContainText('Round 1 is over.')
  await press(teacher, 'Let the game pick')
  await expect(roomStatus(teacher)).toHaveText('Finished: 0 of 1.')
  await expect(screen(teacher)).not.toContainText(MOON.Question)
})

test('a question is never played without its answer', async ({ device }) => {
  const teacher = await device('#/class')
  await makePuzzle(teacher, { Question: 'How many?' })
  await press(teacher, 'Open the room')
  await expect(entry(teacher, 'Answer')).toHaveAccessibleDescription(/A question needs its answer/)
  await expect(entry(teacher, 'Answer')).toBeFocused()
  await enter(teacher, 42)

  await press(teacher, 'Correct the puzzle')
  await entry(teacher, 'Answer').fill('')
  await press(teacher, 'Save')
  await expect(entry(teacher, 'Answer')).toHaveAccessibleDescription(/A question needs its answer/)
  await press(teacher, 'Let the game pick, with no question')
  await expect(button(teacher, 'Start the round')).toBeVisible()
  await expect(screen(teacher)).not.toContainText('How many?')
})

test('the guesses fit the range until the teacher types their own', async ({ device }) => {
  const teacher = await afterTheMoon(device)
  await press(teacher, 'Next round')
  await makePuzzle(teacher, { Answer: '1969' })
  await expect(entry(teacher, 'Guesses')).toHaveValue('8')
  await makePuzzle(teacher, { Answer: '42', Highest: '1000000' })
  await expect(entry(teacher, 'Guesses')).toHaveValue('20')
  await makePuzzle(teacher, { Guesses: '5', Highest: '50' })
  await expect(entry(teacher, 'Guesses')).toHaveValue('5')
})

test('the lobby shows the question, and a correction starts from the puzzle as it is', async ({
  device,
}) => {
  const cake = {
    Question: 'What does the caek cost?',
    Lowest: '-1.50',
    Highest: '2000.00',
    Answer: '$12.99',
    Guesses: '4',
    'Wins within': '2.5%',
    'Hot within': '3.00',
  }
  const teacher = await openClass(device, cake)
  await expect(screen(teacher)).toContainText(cake.Question)
  await expect(screen(teacher)).not.toContainText('12.99')
  await press(teacher, 'Show the answer')
  await expect(screen(teacher)).toContainText('The answer is $12.99.')

  await press(teacher, 'Hide the answer', 'Correct the puzzle')
  for (const [name, value] of Object.entries(cake)) {
    await expect(entry(teacher, name)).toHaveValue(value)
  }
  await expect(entry(teacher, 'Answer')).toHaveCSS('-webkit-text-security', 'disc')
  await entry(teacher, 'Question').fill('What does the cake cost?')
  await press(teacher, 'Save')
  await expect(button(teacher, 'Start the round')).toBeVisible()
  await expect(screen(teacher)).toContainText('What does the cake cost?')
})

test('a correction that would erase an ended round asks first', async ({ device }) => {
  const [teacher, ana] = await startClass(device, MOON, 'Ana')
  await play(ana, 1950)
  await endEarly(teacher)
  await press(teacher, 'Correct the puzzle')
  await makePuzzle(teacher, { Answer: '1972', Guesses: '3' })
  await press(teacher, 'Save')
  await expect(teacher.getByText('This erases the results of this round')).toBeInViewport()
  await expect(ranking(teacher)).toHaveText([/Ana/])

  await press(teacher, 'Erase them and play again')
  await expect(screen(ana)).toContainText('3 guesses left')
  await expect(ranking(teacher)).toHaveCount(0)
})

test('in play, new wording keeps the turns and a new answer starts the round again', async ({
  device,
}) => {
  const [teacher, ana] = await startClass(device, { ...MOON, Answer: '1996' }, 'Ana')
  await play(ana, 1969)

  await press(teacher, 'Correct the puzzle')
  await entry(teacher, 'Question').fill('Which year?')
  await press(teacher, 'Save')
  await expect(field(ana, 'Which year?')).toBeVisible()
  await expect(turns(ana)).toHaveText([/1969/])

  await press(teacher, 'Correct the puzzle')
  await entry(teacher, 'Answer').fill('1969')
  await press(teacher, 'Save')
  await expect(screen(ana)).toContainText('the round starts again')
  await expect(turns(ana)).toHaveCount(0)
  await field(ana, 'Which year?').focus()
  await play(ana, 1969)
  await expect(feedback(ana)).toContainText('Congratulations!')
})
