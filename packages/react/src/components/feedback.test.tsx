import { render } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { expect, it } from 'vitest'
import { Layout } from '../testing/layout'
import { enter, feedback, playAgain } from '../testing/page'

it('the one live region mounts empty, and stays mounted over a round and a restart', async () => {
  render(<Layout />)
  const region = feedback()
  expect(region).toBeEmptyDOMElement()
  await enter('40')
  expect(region).toHaveTextContent(
    'Wrong, 40 is too low. The number is from 41 to 100. 9 guesses left.',
  )
  await enter('42')
  await userEvent.click(playAgain())
  expect(feedback()).toBe(region)
  expect(region).toBeEmptyDOMElement()
})

it('a repeated message is a new child, so that it is heard again', async () => {
  render(<Layout />)
  await enter('')
  const first = feedback().firstChild
  await enter('')
  expect(feedback().textContent).toBe(first.textContent)
  expect(first).not.toBeInTheDocument()
})

it('a render with no submission keeps the child, so that nothing is heard', async () => {
  const { rerender } = render(<Layout />)
  await enter('40')
  const first = feedback().firstChild
  rerender(<Layout assist />)
  expect(feedback().firstChild).toBe(first)
})

it.each([
  [[], { status: 'playing' }],
  [['20'], { status: 'playing', verdict: 'low' }],
  [['60', '60'], { status: 'playing', verdict: 'high', problem: 'repeat' }],
  [['42'], { status: 'won', verdict: 'correct' }],
  [['20', '60'], { status: 'lost', verdict: 'high' }],
])('after %j its data attributes are %j', async (texts, data) => {
  render(<Layout maxGuesses={2} />)
  await enter(...texts)
  expect({ ...feedback().dataset }).toEqual(data)
})

it.each(['No full stop', '数字を入力。もう一度。', 'One. Two! Three?', 'One. Two.\nThree.'])(
  'the label %j is shown whole',
  async (empty) => {
    render(<Layout labels={{ empty }} />)
    await enter('')
    expect(feedback().textContent).toBe(empty)
  },
)
