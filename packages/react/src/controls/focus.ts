import type { GameEvent } from '@core/event'
import { useCallback, useEffect, useImperativeHandle, useRef, useState } from 'react'
import type { Ref, RefCallback } from 'react'
import { noteHandOver } from './double-press'

/** Hands focus between the controls of one game, and never takes it from the rest of the page. */
export interface Focus {
  readonly add: (control: HTMLElement, role: string) => void
  readonly remove: (control: HTMLElement) => void
  /** Focuses the control with this role: if the one with focus is gone, or if focus `isDue` there. */
  readonly handTo: (role: string, isDue: boolean) => void
}

// Inside a shadow root, `document.activeElement` is only the host.
const hasFocus = (control: HTMLElement): boolean =>
  control.contains((control.getRootNode() as Document | ShadowRoot).activeElement)

function createFocus(): Focus {
  const roles = new Map<HTMLElement, string>()
  let dropped = false
  // A game may have both a field and a grid, and a new round goes back to the one that was in use.
  let lastUsed: HTMLElement | undefined

  return {
    add: (control, role) => roles.set(control, role),
    remove(control) {
      // React detaches a ref before it removes the element, so the element still has focus here.
      dropped ||= hasFocus(control)
      roles.delete(control)
    },
    handTo(role, isDue) {
      const controls = [...roles.keys()]
      const isLost = dropped && document.activeElement === document.body
      dropped = false
      const from = controls.find(hasFocus)
      if (!isLost && !(isDue && from)) return
      if (role === 'restart') lastUsed = from
      const candidates = [from, lastUsed, ...controls]
      candidates.find((control) => control && roles.get(control) === role)?.focus()
      noteHandOver()
    },
  }
}

/** A game's focus. It goes to `role` when that changes or a step is done, and never on mount. */
export function useFocus(role: string, event: GameEvent | undefined): Focus {
  const [focus] = useState(createFocus)
  const seen = useRef({ role, event })
  useEffect(() => {
    const isNewRole = seen.current.role !== role
    const isDue = isNewRole || event?.type === 'restart' || event?.type === 'prediction'
    if (isNewRole || seen.current.event !== event) focus.handTo(role, isDue)
    seen.current = { role, event }
  }, [focus, role, event])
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
    (given: Control | null) => {
      // A design system may give its ref to a wrapper around the field.
      const element = (role.startsWith('guess') && given?.querySelector<Control>('input')) || given
      if (element) focus.add(element, role)
      else focus.remove(control.current!)
      control.current = element
    },
    [focus, role],
  )
  return [register, control]
}
