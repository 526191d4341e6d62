import type { ArgTypes } from '@storybook/react-vite'

type Kind = 'number' | 'text' | 'boolean' | 'object'

/** Live controls for a story, by kind. Storybook reads each description from the prop's type. */
export const controls = (kinds: Record<string, Kind>): ArgTypes =>
  Object.fromEntries(Object.entries(kinds).map(([name, type]) => [name, { control: { type } }]))

export const languageControls: ArgTypes = {
  locale: { control: { type: 'select' }, options: ['en', 'en-IN', 'de', 'fr', 'es', 'ar-EG'] },
  ...controls({ labels: 'object' }),
}

export const writingControls: ArgTypes = { ...controls({ amount: 'object' }), ...languageControls }

const option = (type: Kind, summary: string, description: string, byDefault?: string) => ({
  control: { type },
  description,
  table: {
    category: 'Options of useGuessGame',
    type: { summary },
    defaultValue: { summary: byDefault },
  },
  // A story of a plain round calls no hook.
  if: { arg: 'game', exists: false },
})

/** Controls for the game that a part is given. */
export const gameControls: ArgTypes = {
  min: option('number', 'number', 'The lowest possible secret.', '1'),
  max: option('number', 'number', 'The highest possible secret.', '100'),
  maxGuesses: option(
    'number',
    'number | null',
    'The guesses allowed.',
    '10, or more for a wide range',
  ),
  secret: option('number', 'number', 'A secret that the site chose.'),
  assist: option('boolean', 'boolean', 'Offers a hint before each guess.', 'false'),
  closeness: option('object', 'Closeness', 'How near a guess must be to win, to be hot or warm.'),
}

/** Controls for the props of `GuessGame`. */
export const guessGameControls: ArgTypes = {
  ...controls({
    question: 'text',
    min: 'number',
    max: 'number',
    maxGuesses: 'number',
    seed: 'text',
    assist: 'boolean',
    restartable: 'boolean',
    closeness: 'object',
  }),
  // A game takes only one of the two, so a seed sets the secret aside until it is emptied.
  secret: { control: { type: 'number' }, if: { arg: 'seed', truthy: false } },
  ...writingControls,
}
