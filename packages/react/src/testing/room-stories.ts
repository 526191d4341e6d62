import { expect, fireEvent, waitFor, within } from 'storybook/test'
import { enter, press } from './stories'

// A docs page plays all its rooms at once, on one thread.
const SLOW = { timeout: 10_000 }

/** One browser's screen, in a story that shows several. */
export async function screenOf(story: HTMLElement, name: string) {
  const screen = await within(story).findByRole('group', { name }, SLOW)
  const page = within(screen)
  return {
    shows: (text: string) => waitFor(() => expect(screen).toHaveTextContent(text), SLOW),
    type: async (label: string | RegExp, value: number | string) =>
      enter(await page.findByRole('textbox', { name: label }, SLOW), value),
    /** Types without pressing Enter. */
    fill: async (label: string, value: number | string) =>
      fireEvent.input(await page.findByRole('textbox', { name: label }, SLOW), {
        target: { value },
      }),
    press: async (name: string) => press(await page.findByRole('button', { name }, SLOW), story),
  }
}
