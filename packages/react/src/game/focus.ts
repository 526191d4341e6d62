import { useCallback, useEffect, useImperativeHandle, useRef, useState } from 'react'
import type { Ref, RefCallback } from 'react'

const SECOND_ENTER_MS = 500

/** Hands focus between the controls of one game, and never takes it from the rest of the page. */
export interface Focus {
  readonly add: (control: HTMLElement, role: string) => void
  readonly remove: (control: HTMLElement) => void
  /** Focuses the control with this role, if focus is in the game. */
  readonly handTo: (role: string) => void
  /** Whether focus arrived so lately that an Enter was meant for the control before. */
  readonly justMoved: () => boolean
}

// Inside a shadow root, `document.activeElement` is only the host.
const hasFocus = (control: HTMLElement): boolean =>
  (control.getRootNode() as Document | ShadowRoot).activeElement === control

function createFocus(): Focus {
  const roles = new Map<HTMLElement, string>()
  let dropped = false
  let movedAt = -Infinity

  return {
    add: (control, role) => roles.set(control, role),
    remove(control) {
      // React detaches a ref before it removes the element, so the element still has focus here.
      dropped ||= hasFocus(control)
      roles.delete(control)
    },
    handTo(role) {
      const controls = [...roles.keys()]
      const inside =
        controls.some(hasFocus) || (dropped && document.activeElement === document.body)
      dropped = false
      if (!inside) return
      controls.find((control) => roles.get(control) === role)?.focus()
      movedAt = performance.now()
    },
    justMoved: () => performance.now() - movedAt < SECOND_ENTER_MS,
  }
}

/** A game's focus. It goes to `role` when that or `occasion` changes, and never on mount. */
export function useFocus(role: string, occasion: string): Focus {
  const [focus] = useState(createFocus)
  const handed = useRef(role + occasion)
  useEffect(() => {
    if (handed.current !== role + occasion) focus.handTo(role)
    handed.current = role + occasion
  }, [focus, role, occasion])
  return focus
}

/** A ref that registers an element as a control, and fills the host's own ref too. */
export function useControl<Control extends HTMLElement>(
  focus: Focus,
  role: string,
  hostRef?: Ref<Control>,
): [RefCallback<Control>, { readonly current: Control | null }] {
  const control = useRef<Control | null>(null)
  useImperativeHandle(hostRef, () => control.current!, [])
  const register = useCallback(
    (element: Control | null) => {
      if (element) focus.add(element, role)
      else focus.remove(control.current!)
      control.current = element
    },
    [focus, role],
  )
  return [register, control]
}
