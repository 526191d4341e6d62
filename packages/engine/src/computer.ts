import { assertValid } from './assert'
import { bestGuesses } from './odds'
import { assertRange, middleOf, type NumberRange } from './range'
import { drawSecret } from './secret'

/**
 * How the computer plays. `casual`: any number still possible. `midpoint`: the middle, rounded
 * down. `perfect`: any of the best guesses, so no hiding place is reliably good against it.
 */
export type Skill = 'casual' | 'midpoint' | 'perfect'

export function assertSkill(skill: Skill, name: string): void {
  const known = ['casual', 'midpoint', 'perfect'].includes(skill)
  assertValid(known, name, skill, 'casual, midpoint or perfect')
}

/** The computer's guess, given the numbers still possible. */
export function computerGuess(range: NumberRange, skill: Skill): number {
  assertRange(range)
  assertSkill(skill, 'skill')
  if (skill === 'midpoint') return middleOf(range)
  return drawSecret(skill === 'perfect' ? bestGuesses(range) : range)
}
