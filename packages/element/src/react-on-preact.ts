// What `react` means in the element's build. `preact/compat` would serve, but costs 1.5 kB gzipped
// more. A component that imports anything else from React fails the build. Events keep the DOM's
// meaning here, so `onChange` waits for blur, and `onFocus` does not bubble.
import { Component, h, options, type ComponentChild, type FunctionComponent } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'

export { createElement, Fragment } from 'preact'
export * from 'preact/hooks'
export { useLayoutEffect as useInsertionEffect } from 'preact/hooks'

type Props = Record<string, unknown>

// Preact hands over the DOM's own event, which React wraps.
options.event = (event) => Object.assign(event, { nativeEvent: event })

/** Preact passes `ref` as a prop. */
export const forwardRef =
  (draw: (props: Props, ref: unknown) => ComponentChild): FunctionComponent<Props> =>
  ({ ref, ...props }) =>
    draw(props, ref)

/** Draws again only when a prop has changed. */
export const memo = (Inner: FunctionComponent<Props>): unknown =>
  class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return Object.keys({ ...this.props, ...next }).some((key) => next[key] !== this.props[key])
    }

    render(): ComponentChild {
      return h(Inner, this.props)
    }
  }

/** The element never renders on a server or concurrently, so a subscription is all that it takes. */
export function useSyncExternalStore<State>(
  subscribe: (listener: () => void) => () => void,
  getSnapshot: () => State,
): State {
  const [, redraw] = useState({})
  const state = getSnapshot()
  const isCurrentRef = useRef((): boolean => true)
  useLayoutEffect(() => {
    isCurrentRef.current = () => getSnapshot() === state
  })
  useEffect(() => {
    function catchUp(): void {
      if (!isCurrentRef.current()) redraw({})
    }
    catchUp()
    return subscribe(catchUp)
  }, [subscribe])
  return state
}
