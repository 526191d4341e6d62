import type { Args, StrictArgTypes } from '@storybook/react-vite'

/**
 * Takes the control from each prop that a story neither sets nor lists, such as `game` or `judge`.
 * Tests do not read the props' types, so they would never try a control that came from one.
 */
export function onlyListedControls(story: {
  argTypes: StrictArgTypes
  initialArgs: Args
}): StrictArgTypes {
  return Object.fromEntries(
    Object.entries(story.argTypes).map(([name, argType]) => [
      name,
      name in story.initialArgs ? argType : { control: false, ...argType },
    ]),
  )
}
