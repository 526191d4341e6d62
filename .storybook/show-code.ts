/// <reference types="vite/client" />
import type { StoryContext } from '@storybook/react-vite'
import { withoutEmpty } from './emptied-controls'
import { wrongOptions } from './wrong-option'

const storyFiles = import.meta.glob<string>('../packages/*/src/**/*.stories.tsx', {
  query: '?raw',
  import: 'default',
})

/** What "Show code" shows. scripts/check-docs.js compiles the same text for every story. */
export async function showCode(code: string, story: StoryContext): Promise<string> {
  // Storybook passes the result through a second time, and a page's own examples too.
  if (/^(import |<script)/.test(code) || !story.originalStoryFn) return code
  const { snippetOf } = await import('./snippet')
  const isWrong = !!wrongOptions.get(story.id)
  const snippet = await snippetOf({
    file: await storyFiles[`.${story.parameters.fileName}`]!(),
    render: story.originalStoryFn.name,
    args: isWrong ? story.initialArgs : withoutEmpty(story),
    initialArgs: story.initialArgs,
    language: story.parameters.docs.source.language,
    room: story.parameters.room,
  })
  const note = isWrong
    ? '\n\n// The controls make no game, so this has the story’s own values.'
    : ''
  return snippet.trim() + note
}
