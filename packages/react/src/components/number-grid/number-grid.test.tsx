import { render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { expect, it, vi } from 'vitest'
import { Feedback, GuessInput, NumberGrid, RestartButton, useGuessGame } from '../../index'
import { itFitsAnySite } from '../../testing/any-site'
import { feedback, playAgain } from '../../testing/page'

function Lesson({ options = {}, withField = false, ...props }) {
  const game = useGuessGame({ max: 20, secret: 12, ...options })
  return (
    <>
      {withField && <GuessInput game={game} />}
      <NumberGrid game={game} {...props} />
      <Feedback game={game} />
      <RestartButton game={game} />
    </>
  )
}

const tile = (name) => screen.getByRole('button', { name })

itFitsAnySite('gg-grid', Lesson)

it('a tap guesses, and each number says what is known of it', async () => {
  render(<Lesson options={{ closeness: { hot: 3 } }} />)
  await userEvent.dblClick(tile('10'))
  expect(feedback()).toHaveTextContent('10 is too low')
  expect(tile('10, Too low, Hot')).toHaveAttribute('data-heat', 'hot')
  expect(tile('9, Ruled out')).toHaveAttribute('data-ruled-out')
  expect(tile('11')).not.toHaveAttribute('data-ruled-out')
})

it.each([
  ['{ArrowRight}{ArrowDown}', '7'],
  ['{ArrowLeft}{ArrowUp}', '1'],
  ['{ArrowDown}{End}', '10'],
  ['{Control>}{End}{/Control}{Home}', '16'],
])('it is one tab stop, and %s moves to %s', async (keys, name) => {
  render(<Lesson />)
  await userEvent.keyboard(`{Tab}${keys}`)
  expect(tile(name)).toHaveFocus()
  await userEvent.tab()
  expect(document.body).toHaveFocus()
})

it('a new round goes back to the grid, so that no keypad opens', async () => {
  render(<Lesson withField />)
  await userEvent.click(tile('12'))
  expect(playAgain()).toHaveFocus()
  await userEvent.keyboard(' ')
  expect(tile('12')).toHaveFocus()
})

it('over 200 numbers are an error', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => render(<Lesson options={{ max: 201 }} />)).toThrow('is 201, but must be at most 200')
})
