import type { StrictArgTypes } from '@storybook/react-vite'

interface Documented {
  __docgenInfo?: { props: Record<string, { tags?: { defaultValue?: string } }> }
}

/** Fills the Default column from TSDoc's `@defaultValue`. Storybook only reads `@default`. */
export function showDefaults(story: {
  argTypes: StrictArgTypes
  component?: unknown
}): StrictArgTypes {
  const props = (story.component as Documented | undefined)?.__docgenInfo?.props
  return Object.fromEntries(
    Object.entries(story.argTypes).map(([name, argType]) => {
      const summary = props?.[name]?.tags?.defaultValue
      const table = { ...argType.table, defaultValue: { summary } }
      return [name, summary ? { ...argType, table } : argType]
    }),
  )
}
