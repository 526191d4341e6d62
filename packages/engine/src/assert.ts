/** Throws for a programmer's mistake, naming the option, its value and the fix. */
export function assertValid(ok: unknown, name: string, value: unknown, fix: string): asserts ok {
  if (ok) return
  const shown = typeof value === 'number' ? value : JSON.stringify(value)
  throw new Error(`react-guess-game: ${name} is ${shown}, but must be ${fix}.`)
}
