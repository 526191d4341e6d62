/// <reference types="vite/client" />
import type { StoryContext } from '@storybook/react-vite'

const storyFiles = import.meta.glob<string>('../packages/*/src/**/*.stories.tsx', {
  query: '?raw',
  import: 'default',
})

/** What "Show code" shows. scripts/check-docs.js compiles the same text for every story. */
export async function showCode(code: string, story: StoryContext): Promise<string> {
  // Storybook passes the result through a second time, and a page's own examples too.
  if (/^(import |<script)/.test(code) || !story.originalStoryFn) return code
  const { snippetOf } = await import('./snippet')
  const snippet = await snippetOf({
    file: await storyFiles[`.${story.parameters.fileName}`]!(),
    render: story.originalStoryFn.name,
    args: story.args,
    language: story.parameters.docs.source.language,
    room: story.parameters.room,
  })
  return snippet.trim()
}
