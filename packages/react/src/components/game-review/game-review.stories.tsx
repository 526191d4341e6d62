import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Feedback, GameReview, GuessInput, RestartButton, useGuessGame } from '../../index'
import { dark, guess, withoutStyles } from '../../testing/stories'

export default {
  title: 'Components/GameReview',
  component: GameReview,
} satisfies Meta<typeof GameReview>

type Story = StoryObj<typeof GameReview>

const gradeOf = (turn: HTMLElement) => turn.dataset.grade

function Puzzle() {
  const game = useGuessGame({ secret: 42, maxGuesses: 4 })
  return (
    <div style={{ display: 'grid', gap: '0.75em', maxWidth: '30em' }}>
      <GuessInput game={game} />
      <Feedback game={game} />
      <RestartButton game={game} />
      <GameReview game={game} />
    </div>
  )
}

/** The review appears when the round ends. Each turn has its grade in `data-grade`. */
export const Won: Story = {
  render: Puzzle,
  async play({ canvas }) {
    await expect(canvas.queryByRole('group', { name: 'Skill or luck?' })).toBeNull()
    await guess(canvas, 50, 15, 48, 42)
    await expect(canvas.getByText(/luck saved you .*, so you took 4\.$/)).toBeVisible()
    await expect(canvas.getAllByRole('listitem').map(gradeOf)).toEqual([
      'best',
      'good',
      'poor',
      'poor',
    ])
  },
}

/** After a loss, it also says how many guesses the player was on track for. */
export const Lost: Story = {
  render: Puzzle,
  async play({ canvas }) {
    await guess(canvas, 90, 10, 50, 30)
    await expect(
      canvas.getByText(/on track for about .*, but the round ended after 4/),
    ).toBeVisible()
  },
}

/** A guess that was already ruled out is wasted. The review only reads, so `game` may be a plain round. */
export const WastedGuess: Story = {
  args: {
    game: {
      rules: { min: 1, max: 100, maxGuesses: 10 },
      turns: [
        { guess: 50, verdict: 'high' },
        { guess: 60, verdict: 'high' },
        { guess: 25, verdict: 'correct' },
      ],
    },
  },
  async play({ canvas }) {
    await expect(canvas.getAllByRole('listitem').map(gradeOf)).toEqual(['best', 'wasted', 'best'])
    await expect(canvas.getByText(/You already knew that it was not 60/)).toBeVisible()
  },
}

/** The player gave up before the first guess. */
export const NoGuesses: Story = {
  args: { game: { rules: { min: 1, max: 100, maxGuesses: 10 }, turns: [], stopped: true } },
  async play({ canvas }) {
    await expect(canvas.getByText(/there is nothing to grade/)).toBeVisible()
  },
}

export const Dark: Story = { ...Won, decorators: [dark] }

export const Unstyled: Story = { ...withoutStyles(WastedGuess) }
