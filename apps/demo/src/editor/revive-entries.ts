import { checkQuiz } from 'react-guess-game/engine'
import type { Entries } from './entries'

/** The given members of `blank`, or `null` if one has another type. */
export function filledIn<Members extends object>(blank: Members, given: unknown): Members | null {
  const names = Object.keys(blank) as (keyof Members)[]
  const members = names.map((name) => [name, (given as Members | null)?.[name] ?? blank[name]])
  const filled = Object.fromEntries(members) as Members
  return names.every((name) => typeof filled[name] === typeof blank[name]) ? filled : null
}

export function isLocale(locale: string): boolean {
  try {
    return !!new Intl.Locale(locale)
  } catch {
    return false
  }
}

/** Stored entries with the members of `blank`, if the editor can read them. */
export function reviveEntries<Draft extends Entries>(blank: Draft, stored: unknown): Draft | null {
  const draft = filledIn(blank, stored)
  if (!draft || (draft.locale && !isLocale(draft.locale))) return null
  const { amount, year, guessDecimals } = draft.style ?? {}
  const style = draft.style && { amount, year, guessDecimals }
  return checkQuiz({ questions: [{ question: '?', ...style }] }) ? null : draft
}
