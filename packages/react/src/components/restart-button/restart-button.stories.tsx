import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Feedback, GuessInput, RestartButton, useGuessGame } from '../../index'
import { dark, guess } from '../../testing/stories'

export default {
  title: 'Components/RestartButton',
  component: RestartButton,
} satisfies Meta<typeof RestartButton>

type Story = StoryObj<typeof RestartButton>

function Puzzle() {
  const game = useGuessGame({ secret: 42 })
  return (
    <div style={{ display: 'grid', gap: '0.75em', maxWidth: '30em' }}>
      <GuessInput game={game} />
      <Feedback game={game} />
      <RestartButton game={game} />
    </div>
  )
}

/** The button appears when the round ends. */
export const Ended: Story = {
  render: Puzzle,
  async play({ canvas }) {
    await expect(canvas.queryByRole('button', { name: 'Play again' })).toBeNull()
    await guess(canvas, 42)
    await expect(canvas.getByRole('button', { name: 'Play again' })).toBeVisible()
  },
}

function RestartablePuzzle() {
  const game = useGuessGame()
  return (
    <div style={{ display: 'grid', gap: '0.75em', maxWidth: '30em' }}>
      <GuessInput game={game} />
      <Feedback game={game} />
      <RestartButton game={game} always>
        New number
      </RestartButton>
    </div>
  )
}

/** With `always` it is there during the round too. Children replace its label. */
export const Always: Story = {
  render: RestartablePuzzle,
  async play({ canvas }) {
    const button = canvas.getByRole('button', { name: 'New number' })
    await expect(button).toHaveAttribute('data-status', 'playing')
  },
}

export const Dark: Story = { ...Ended, decorators: [dark] }
