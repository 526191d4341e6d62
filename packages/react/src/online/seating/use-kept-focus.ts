import { useEffect, type RefObject } from 'react'
import { noteHandOver } from '../../controls/double-press'

/** Where focus goes, best first: the field or button for the next step, or else the screen's text. */
const TARGETS = ['[data-next] :is(input, button)', '.gg-quiz-lead', '.gg-connection']

/**
 * Moves focus to the next step when the element that has it is removed. Here another person's action
 * can remove any control. It never takes focus from the rest of the page.
 */
export function useKeptFocus(rootRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = rootRef.current!
    let focused: Element | null = null

    function onFocusIn({ target }: Event): void {
      focused = target as Element
    }
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected) return
      focused = null
      if (document.activeElement !== document.body) return
      TARGETS.map((target) => root.querySelector<HTMLElement>(target))
        .find(Boolean)
        ?.focus()
      noteHandOver()
    })

    observer.observe(root, { childList: true, subtree: true })
    root.addEventListener('focusin', onFocusIn)
    return () => {
      observer.disconnect()
      root.removeEventListener('focusin', onFocusIn)
    }
  }, [rootRef])
}
