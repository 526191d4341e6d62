/// <reference types="vite/client" />
import type { StoryContext } from '@storybook/react-vite'
import { useState } from 'react'
import * as library from '../packages/react/src/index'
import * as locales from '../packages/core/src/language/index'

const MODULES = {
  react: { useState },
  'react-guess-game': library,
  'react-guess-game/locales': locales,
}

const storyFiles = import.meta.glob<string>('../packages/react/src/**/*.stories.tsx', {
  query: '?raw',
  import: 'default',
})

/**
 * What "Show code" shows, under its imports: the top-level function that a story names as its
 * `render`, as written, or else the JSX that Storybook makes from the story's args.
 */
export async function showCode(jsx: string, story: StoryContext): Promise<string> {
  // Storybook passes the result through a second time.
  if (jsx.startsWith('import ')) return jsx
  const file = await storyFiles[`.${story.parameters.fileName}`]?.()
  const declaration = new RegExp(`^function ${story.originalStoryFn.name}\\(.*?^}$`, 'ms')
  const code = file?.match(declaration)?.[0] ?? jsx
  const imports = Object.entries(MODULES).flatMap(([path, exports]) => {
    const used = Object.keys(exports).filter((name) => new RegExp(`\\b${name}\\b`).test(code))
    return used.length ? `import { ${used.sort().join(', ')} } from '${path}'` : []
  })
  return `${imports.join('\n')}\n\n${code}`
}
