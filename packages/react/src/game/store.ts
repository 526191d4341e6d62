/** A value that can be watched, in the shape that `useSyncExternalStore` takes. */
export interface Store<State> {
  readonly get: () => State
  readonly subscribe: (listener: () => void) => () => void
}

export function createStore<State>(
  state: State,
): Store<State> & { readonly set: (change: Partial<State>) => void } {
  const listeners = new Set<() => void>()
  return {
    get: () => state,
    set(change) {
      state = { ...state, ...change }
      listeners.forEach((listener) => listener())
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
