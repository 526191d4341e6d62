import { useLayoutEffect, useState } from 'react'

/** Returns a stored value if it is valid. Otherwise it returns `null` or throws. */
type Revive<Value> = (stored: Value) => Value | null
type Area = 'localStorage' | 'sessionStorage'

/** State that survives a reload, in format 1 of docs/storage.md. With no name, it is not stored. */
export function useStored<Value>(
  name: string | undefined,
  fallback: Value,
  revive: Revive<Value>,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (name ? readStored(name, revive) : null) ?? fallback)
  return [
    value,
    (next) => {
      setValue(next)
      if (name) writeStored(name, next)
    },
  ]
}

/** As `useStored`, for a first value that cannot be made again, such as a random one. */
export function useStoredFromStart<Value>(
  name: string,
  create: () => Value,
  revive: Revive<Value>,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => readStored(name, revive) ?? create())
  useStoreBeforePaint(name, value, 'localStorage')
  return [value, setValue]
}

/** As `useStored`, but each tab has its own value. A new tab starts with the last one set in any. */
export function useStoredInTab<Value>(
  name: string | undefined,
  fallback: Value,
  revive: Revive<Value>,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(
    () =>
      (name ? (readStored(name, revive, 'sessionStorage') ?? readStored(name, revive)) : null) ??
      fallback,
  )
  useStoreBeforePaint(name, value, 'sessionStorage')
  return [
    value,
    (next) => {
      setValue(next)
      if (!name) return
      writeStored(name, next)
      // Write it now too: if this change also leaves the screen, no effect will run.
      writeStored(name, next, 'sessionStorage')
    },
  ]
}

/** `useEffect` would run after the value is on screen, and a reload in between would lose it. */
function useStoreBeforePaint(name: string | undefined, value: unknown, area: Area): void {
  useLayoutEffect(() => {
    if (name) writeStored(name, value, area)
  }, [name, value, area])
}

/** What was stored under this name, or `null` if it is missing or invalid. */
export function readStored<Value>(
  name: string,
  revive: Revive<Value>,
  area: Area = 'localStorage',
): Value | null {
  try {
    const { version, value } = JSON.parse(window[area].getItem(`gg-demo:${name}`)!)
    return version === 1 ? revive(value) : null
  } catch {
    return null
  }
}

/** Stores a value if it can. Storage that fails never stops a game. */
export function writeStored(name: string, value: unknown, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(`gg-demo:${name}`, JSON.stringify({ version: 1, value }))
  } catch {
    // The value still holds for this visit.
  }
}
