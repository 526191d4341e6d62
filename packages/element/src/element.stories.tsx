import type { Args, Meta, StoryObj } from '@storybook/react-vite'
import { createElement } from 'react'
// The built element, since only its build puts Preact in place of React.
import '../../../dist/element/index.js'
import { expect, within } from 'storybook/test'
import { expectStatus, guess } from '@react/testing/stories'

const text = (description: string) => ({ control: 'text', description }) as const
const flag = (description: string) => ({ control: 'boolean', description }) as const

export default {
  title: 'Guides/One script tag',
  id: 'guides-element',
  tags: ['!autodocs', '!dev'],
  render: (attributes) => createElement('guess-game', attributes),
  parameters: { docs: { source: { language: 'html' } } },
  argTypes: {
    question: text('The name of the field'),
    min: text('The lowest answer, as it is written: `4.99`'),
    max: text('The highest answer'),
    secret: {
      ...text('The answer. Without it, chance draws one.'),
      if: { arg: 'seed', truthy: false },
    },
    guesses: text('A count, or `none`'),
    seed: text('Gives everyone the same secret'),
    'storage-key': { control: false, description: 'Keeps the round over a reload' },
    lang: {
      control: 'select',
      options: ['en', 'es', 'ar', 'de'],
      description: "By default, the page's",
    },
    decimals: text('From 0 to 3'),
    currency: text('Such as `USD`'),
    unit: text('Such as `kilogram`'),
    suffix: text('Follows the number, such as `kcal`'),
    picture: text('The address of a picture'),
    'picture-alt': text('What the picture shows'),
    'no-grouping': flag('For years'),
    win: text('How near a guess must be to win: `3` or `5%`'),
    hot: text('How near a hot guess is'),
    warm: text('How near a warm guess is'),
    assist: flag('Offers a hint before each guess'),
    line: flag('Adds the number line'),
    grid: flag('Adds the grid'),
    once: flag('Leaves out "Play again"'),
  },
} satisfies Meta<Args>

const inside = (story: HTMLElement) =>
  within(story.querySelector('guess-game')!.shadowRoot!.firstElementChild as HTMLElement)

export const Year: StoryObj = {
  args: {
    question: 'When did people first walk on the Moon?',
    min: '1900',
    max: '2000',
    secret: '1969',
    'no-grouping': true,
    line: true,
  },
  async play({ canvasElement }) {
    await guess(inside(canvasElement), 1950)
    await expectStatus(inside(canvasElement), '1950 is too low.')
  },
}

export const Spanish: StoryObj = {
  args: { lang: 'es', max: '20', grid: true },
  async play({ canvasElement }) {
    await expect(
      await inside(canvasElement).findByRole('grid', {}, { timeout: 5000 }),
    ).toHaveAccessibleName(/^Números/)
  },
}

export const WrongAttribute: StoryObj = {
  args: { max: '49.99' },
  async play({ canvasElement }) {
    await expect(await inside(canvasElement).findByRole('alert')).toHaveTextContent(
      'add decimals="2"',
    )
  },
}
