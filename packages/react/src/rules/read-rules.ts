import type { NumberRange } from '@engine/range'
import { allowedValues, type Rules } from '@engine/rules'
import { readInput, type Misreading } from '../game/read-input'

export type ByField<Value> = Record<keyof Rules, Value>

export interface Reading {
  readonly allowed: NumberRange
  readonly value: number | Misreading
}

/** Each field's text as a number that stays inside `limits`, or the reason that it is none. */
export function readRules(texts: ByField<string>, limits: Rules, locale: string): ByField<Reading> {
  const read = (field: keyof Rules, min: number): Reading => {
    const allowed = allowedValues(min, limits)[field]
    return { allowed, value: readInput(texts[field], allowed, locale) }
  }
  const min = read('min', limits.min)
  const lower = typeof min.value === 'number' ? min.value : limits.min
  return { min, max: read('max', lower), maxGuesses: read('maxGuesses', lower) }
}
