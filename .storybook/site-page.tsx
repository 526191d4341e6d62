import type { Decorator } from '@storybook/react-vite'

/** The choices in the toolbar. */
export const backgrounds = {
  options: { light: { name: 'light', value: '#f8f8f8' }, dark: { name: 'dark', value: '#17161d' } },
}

const LIGHT = { color: '#1c1b22' }
const DARK = { color: '#f1f0f5', colorScheme: 'dark' }

/** Stands in for the site, from which the components inherit their font and colour. */
export const onSitePage: Decorator = (Story, { globals }) => {
  const colours = globals.backgrounds?.value === 'dark' ? DARK : LIGHT
  return (
    <div style={{ font: '16px/1.4 system-ui, sans-serif', ...colours }}>
      <Story />
    </div>
  )
}
