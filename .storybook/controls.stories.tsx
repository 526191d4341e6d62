/// <reference types="vite/client" />
import { composeStories, type Args, type Meta, type StoryObj } from '@storybook/react-vite'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { includeConditionalArg } from 'storybook/internal/csf'
import { expect } from 'storybook/test'

// A test of the other stories. It is a story because their test project runs nothing else.
export default {
  title: 'Controls',
  render: () => <></>,
  parameters: { a11y: { test: 'off' } },
} satisfies Meta

type StoryFile = Parameters<typeof composeStories>[0]
type Composed = ReturnType<typeof storiesIn>[number]

const files = import.meta.glob<StoryFile>('../packages/*/src/**/*.stories.tsx', { eager: true })

/** What "Set number", "Set string" and the like begin with, then values that go wrong. */
const TRIES: Record<string, unknown[]> = {
  number: [0, 1e6],
  range: [0],
  text: [''],
  color: ['nonsense'],
  boolean: [true],
  object: [{}, [{}], null],
}

const storiesIn = (file: StoryFile) => Object.values(composeStories(file))

/** Mounts a story, and returns a function that sets its controls and gives the message on show. */
function mount(Story: Composed) {
  const page = document.createElement('div')
  const root = createRoot(page, { onCaughtError() {} })
  function set(args: Args): string | undefined {
    flushSync(() => root.render(<Story {...args} />))
    if (!page.firstChild) throw new Error(`${Story.id} crashed on ${JSON.stringify(args)}`)
    return page.querySelector('[data-wrong-option] strong')?.textContent
  }
  return { set, unmount: () => root.unmount() }
}

function triesFor({ argTypes, args }: Composed): Args[] {
  return Object.entries(argTypes).flatMap(([name, argType]) => {
    const { control, options } = argType
    if (!control || control.disable || !includeConditionalArg(argType, args, {})) return []
    return (options?.slice(-1) ?? TRIES[control.type]).map((value: unknown) => ({ [name]: value }))
  })
}

export const SetNumberBesideMax: StoryObj = {
  async play() {
    const file = files['../packages/react/src/components/guess-game/guess-game.stories.tsx']!
    const { set, unmount } = mount(storiesIn(file).find(({ id }) => id.endsWith('--fresh'))!)
    await expect(set({ max: 0 })).toMatch(/max.* must be/)
    await expect(set({ max: 50 })).toBeUndefined()
    unmount()
  },
}

export const NoneCrashesAStory: StoryObj = {
  async play() {
    for (const [path, file] of Object.entries(files)) {
      // Stories with one render and the same controls would only repeat each other.
      const kinds = new Map<string, Composed>()
      for (const [name, Story] of Object.entries(composeStories(file))) {
        const kind = `${file[name].render?.name} ${Object.keys(Story.argTypes).sort()}`
        if (!kinds.has(kind) && name !== 'Unstyled') kinds.set(kind, Story)
      }
      await expect([...kinds.values()].flatMap(triesFor).length, path).toBeGreaterThan(0)

      for (const Story of kinds.values()) {
        const { set, unmount } = mount(Story)
        const faults = triesFor(Story).filter((args) => {
          const message = set(args)
          if (message === undefined) return false
          return !message.startsWith('react-guess-game: ') || set({}) !== undefined
        })
        await expect(faults, Story.id).toEqual([])
        unmount()
      }
    }
  },
}
