import { useState } from 'react'

/**
 * State that outlives a reload, in format 1 of docs/storage.md. `revive` checks what was stored,
 * and may throw. Storage that fails never stops a game.
 */
export function useStored<Value>(
  name: string,
  fallback: Value,
  revive: (stored: Value) => Value | null,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => readStored(name, revive) ?? fallback)
  return [
    value,
    (next) => {
      setValue(next)
      writeStored(name, next)
    },
  ]
}

export function readStored<Value>(
  name: string,
  revive: (stored: Value) => Value | null,
): Value | null {
  try {
    const { version, value } = JSON.parse(localStorage.getItem(`gg-demo:${name}`)!)
    return version === 1 ? revive(value) : null
  } catch {
    return null
  }
}

export function writeStored(name: string, value: unknown): void {
  try {
    localStorage.setItem(`gg-demo:${name}`, JSON.stringify({ version: 1, value }))
  } catch {
    // The value still holds for this visit.
  }
}
