import { useCallback, useEffect, useInsertionEffect, useRef, useState } from 'react'

/** A stable function that gives the last committed `value`. */
export function useLatest<Value>(value: Value): () => Value {
  const latest = useRef(value)
  // The earliest kind of effect, so that a child's effects already see the new value.
  useInsertionEffect(() => {
    latest.current = value
  })
  return useCallback(() => latest.current, [])
}

/**
 * Keeps what `create` returns until `key` changes. The change happens within the render, so no
 * frame mixes the old with the new. `create` gets how many came before.
 */
export function useKeyed<Value>(key: string, create: (generation: number) => Value): Value {
  const [kept, keep] = useState(() => ({ key, generation: 0, value: create(0) }))
  if (kept.key === key) return kept.value
  const generation = kept.generation + 1
  const value = create(generation)
  keep({ key, generation, value })
  return value
}

/** Calls `discard` once it is replaced or unmounted, but not when <Activity> only hides it. */
export function useDiscard(discard: () => void): void {
  const due = useRef<unknown>(null)
  // Only an insertion effect tells the two apart, but no state may be set from inside one.
  useInsertionEffect(
    () => () => {
      due.current = discard
      // A hidden component has no other effects left to clean up.
      queueMicrotask(discard)
    },
    [discard],
  )
  useEffect(() => () => void (due.current === discard && discard()), [discard])
}
