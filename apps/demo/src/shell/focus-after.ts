import { flushSync } from 'react-dom'

/** Makes a change that removes the pressed control, then focuses the one that takes its place. */
export function focusAfter(change: () => void, selector = 'main input'): void {
  flushSync(change)
  // The page may be scrolled down to the pressed control, and the new content starts at the top.
  scrollTo(0, 0)
  document.querySelector<HTMLElement>(selector)?.focus()
}
