import { scoreGuess, type Question } from 'react-guess-game/engine'

/** A bare number of four digits, written as years are. */
function isLikelyYear({ secret = 0, amount = {} }: Question): boolean {
  const { grouping, ...rest } = amount
  return grouping === false && !Object.keys(rest).length && secret >= 1000 && secret <= 2100
}

/** Why the default points would be absurd without both bounds, if they would be. */
export function boundsNeededFor(question: Question): 'yearNeedsBounds' | 'zeroNeedsBounds' | null {
  const { secret, min, max, zeroAt } = question
  if (min === undefined && Math.min(secret ?? 0, max ?? 0) < 0) return 'zeroNeedsBounds'
  const hasScale = zeroAt !== undefined || (min !== undefined && max !== undefined)
  if (hasScale || secret === undefined) return null
  if (secret <= 0) return 'zeroNeedsBounds'
  return isLikelyYear(question) ? 'yearNeedsBounds' : null
}

/** Whether the bounds are so wide that a poor guess still scores well. */
export function hasWideBounds(question: Question): boolean {
  const { secret, min, max, zeroAt } = question
  if (!secret || min === undefined || max === undefined || zeroAt !== undefined || min < 0)
    return false
  const poorGuess = isLikelyYear(question) ? secret - 100 : 0
  return scoreGuess(poorGuess, { ...question, secret }) >= 80
}
