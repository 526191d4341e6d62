import { useEffect, useState } from 'react'

/** Checks what was stored. It may throw. */
type Revive<Value> = (stored: Value) => Value | null
type Area = 'localStorage' | 'sessionStorage'

/** State that outlives a reload, in format 1 of docs/storage.md. Without a name, it does not. */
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

/** As `useStored`, but each tab keeps its own. A new tab starts from the last that any tab set. */
export function useStoredInTab<Value>(
  name: string,
  fallback: Value,
  revive: Revive<Value>,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(
    () => readStored(name, revive, 'sessionStorage') ?? readStored(name, revive) ?? fallback,
  )
  useEffect(() => writeStored(name, value, 'sessionStorage'), [name, value])
  return [
    value,
    (next) => {
      setValue(next)
      writeStored(name, next)
      // The screen may be gone before the effect runs.
      writeStored(name, next, 'sessionStorage')
    },
  ]
}

/** What was stored under this name, or `null` if there is nothing sound. */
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
