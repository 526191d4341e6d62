import type { Preview } from '@storybook/react-vite'
import '../packages/react/src/styles/index.css'
import { showCode } from './show-code'
import { showDefaults } from './show-defaults'

export default {
  tags: ['autodocs'],
  argTypesEnhancers: [showDefaults],
  decorators: [
    // The components inherit their font and colour from the site.
    (Story) => (
      <div style={{ font: '16px/1.4 system-ui, sans-serif', color: '#1c1b22' }}>
        <Story />
      </div>
    ),
  ],
  parameters: {
    a11y: { test: 'error' },
    options: {
      storySort: {
        order: [
          'Components',
          ['GuessGame', 'GuessInput', 'Feedback', 'GuessHistory', 'RestartButton'],
        ],
      },
    },
    // A story reaches its state by playing, so it has to play on the docs page too.
    docs: { story: { autoplay: true }, source: { transform: showCode } },
  },
} satisfies Preview
