import { flushSync } from 'react-dom'

/** Makes a change that removes the pressed control, then focuses the one that takes its place. */
export function focusAfter(change: () => void, selector = 'main input'): void {
  flushSync(change)
  document.querySelector<HTMLElement>(selector)?.focus()
}
