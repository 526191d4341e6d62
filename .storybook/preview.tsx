import type { Preview } from '@storybook/react-vite'
import '../packages/react/src/styles/index.css'
import '../packages/react/src/online/online.css'
import '../packages/react/src/quiz/quiz.css'
import { DocsPage } from './docs-page'
import { onlyListedControls } from './listed-controls'
import { forgetRounds, routeToGameServer } from './route-to-server'
import { showCode } from './show-code'
import { showDefaults } from './show-defaults'
import { theme } from './theme'
import { showWrongOption } from './wrong-option'

routeToGameServer()

export default {
  tags: ['autodocs'],
  argTypesEnhancers: [showDefaults, onlyListedControls],
  loaders: [forgetRounds],
  decorators: [
    showWrongOption,
    // The components inherit their font and colour from the site.
    (Story) => (
      <div style={{ font: '16px/1.4 system-ui, sans-serif', color: '#1c1b22' }}>
        <Story />
      </div>
    ),
  ],
  parameters: {
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Installing',
          'Guides',
          [
            'Hooks',
            'Amounts',
            'Closeness',
            'Theming',
            'Languages',
            'Playing online',
            'One script tag',
          ],
          'Examples',
          ['A shop’s price', 'A history quiz', 'Closest wins', 'A lesson on a tablet'],
          'Components',
          ['GuessGame', 'GuessInput', 'Feedback', 'GuessHistory', 'RestartButton', 'GiveUpButton'],
        ],
      },
    },
    docs: {
      theme,
      page: DocsPage,
      codePanel: true,
      toc: { headingSelector: 'h2, h3', ignoreSelector: '#stories, .docs-story *' },
      // A story reaches its state by playing, so it has to play on the docs page too.
      story: { autoplay: true },
      source: { transform: showCode, language: 'tsx' },
    },
  },
} satisfies Preview
