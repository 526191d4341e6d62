import { create } from 'storybook/theming'

export const theme = create({
  base: 'light',
  brandTitle: 'react-guess-game',
  brandUrl: './',
  brandTarget: '_self',
  colorSecondary: '#5046e5',
  barSelectedColor: '#5046e5',
  appBorderRadius: 8,
  fontBase: 'system-ui, sans-serif',
})
