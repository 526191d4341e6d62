import type { Preview } from '@storybook/react-vite'
import '../packages/react/src/styles/index.css'

export default {
  tags: ['autodocs'],
  parameters: { a11y: { test: 'error' } },
} satisfies Preview
