import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Feedback, GuessInput, RestartButton, useGuessGame } from '../../index'
import { dark, guess } from '../../testing/stories'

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

export default {
  title: 'Components/GuessInput',
  component: GuessInput,
  render: Puzzle,
} satisfies Meta<typeof GuessInput>

type Story = StoryObj<typeof GuessInput>

export const Fresh: Story = {
  async play({ canvas }) {
    const field = canvas.getByRole('textbox', { name: 'Your guess' })
    await expect(field).toHaveAccessibleDescription('Pick a number from 1 to 100. 10 guesses left.')
  },
}

/** An accepted guess clears the field and narrows the prompt. */
export const Accepted: Story = {
  async play({ canvas }) {
    await guess(canvas, 20)
    await expect(canvas.getByRole('textbox')).toHaveValue('')
    await expect(canvas.getByRole('textbox')).toHaveAccessibleDescription(/from 21 to 100/)
  },
}

/** Refused text stays in the field, which is marked invalid. `Feedback` gives the cause. */
export const Refused: Story = {
  async play({ canvas }) {
    await guess(canvas, 'forty')
    await expect(canvas.getByRole('textbox')).toHaveValue('forty')
    await expect(canvas.getByRole('textbox')).toBeInvalid()
  },
}

/** After the end the field is read-only. */
export const Ended: Story = {
  async play({ canvas }) {
    await guess(canvas, 42)
    await expect(canvas.getByRole('textbox')).toHaveAttribute('readonly')
    await expect(canvas.getByRole('textbox')).toHaveAccessibleDescription('The round is over.')
  },
}

function PuzzleWithPlaceholder() {
  const game = useGuessGame({ assist: true })
  return (
    <div style={{ display: 'grid', gap: '0.75em', maxWidth: '30em' }}>
      <GuessInput game={game} inputProps={{ placeholder: game.hint?.toString() }} />
      <Feedback game={game} />
      <RestartButton game={game} />
    </div>
  )
}

/** With `assist` the prompt has a hint. Here `inputProps` shows it in the field too. */
export const Assisted: Story = {
  render: PuzzleWithPlaceholder,
  async play({ canvas }) {
    await expect(canvas.getByPlaceholderText('50')).toHaveAccessibleDescription(/Hint: try 50/)
  },
}

export const Dark: Story = { ...Refused, decorators: [dark] }
