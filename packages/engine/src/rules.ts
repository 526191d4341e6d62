import { contains, assertWithin, WIDEST, type NumberRange } from './range'

/** Where the secret may lie, and how many guesses a round allows. */
export interface Rules extends NumberRange {
  /** From 1 to 1,000, or `null` for no limit. */
  readonly maxGuesses: number | null
}

/** Five ready-made rules, from 1–100 to 1–1,000,000, with no guess limit. */
export const levels: Readonly<
  Record<'easy' | 'medium' | 'hard' | 'difficult' | 'impossible', Rules>
> = {
  easy: { min: 1, max: 100, maxGuesses: null },
  medium: { min: 1, max: 1_000, maxGuesses: null },
  hard: { min: 1, max: 10_000, maxGuesses: null },
  difficult: { min: 1, max: 100_000, maxGuesses: null },
  impossible: { min: 1, max: 1_000_000, maxGuesses: null },
}

/** The counts that a guess limit or a prediction may take. */
export const guessCounts = (most: number | null): NumberRange => ({ min: 1, max: most ?? 1_000 })

/** What each field may hold, once the lower bound is `min`, in rules that stay inside `limits`. */
export const allowedValues = (min: number, limits: Rules): Record<keyof Rules, NumberRange> => ({
  min: { min: limits.min, max: limits.max - 1 },
  max: { min: min + 1, max: limits.max },
  maxGuesses: guessCounts(limits.maxGuesses),
})

export const RULE_FIELDS = ['min', 'max', 'maxGuesses'] as const

/** The first field that is not allowed and what it may hold, or `null` for playable rules. */
export function checkRules(
  rules: Rules,
): { readonly field: keyof Rules; readonly allowed: NumberRange } | null {
  // Rules can come from JSON, where `min` may be something that cannot be added to.
  const min = typeof rules.min === 'number' ? rules.min : 0
  const allowed = allowedValues(min, { ...WIDEST, maxGuesses: null })
  const values = { ...rules, maxGuesses: rules.maxGuesses === null ? 1 : rules.maxGuesses }
  const field = RULE_FIELDS.find((name) => !contains(allowed[name], values[name]))
  return field ? { field, allowed: allowed[field] } : null
}

export function assertRules(rules: Rules, prefix = ''): void {
  const fault = checkRules(rules)
  if (fault) assertWithin(fault.allowed, prefix + fault.field, rules[fault.field])
}
