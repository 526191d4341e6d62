import type { Rules } from 'react-guess-game'
import { checkRules, parseWhole } from 'react-guess-game/engine'
import type { SiteWords } from '../words/en'

const LONGEST_SEED = 200
const NO_LIMIT = 'none'
const PARAMETERS = { min: 'min', max: 'max', maxGuesses: 'guesses', seed: 'seed' }

export interface SharedRules extends Rules {
  readonly seed: string
}

/** The full address of one of the site's routes. */
export const linkTo = (route: string): string => `${location.origin}${location.pathname}#${route}`

export function makeGameRoute({ min, max, maxGuesses, seed }: SharedRules): string {
  const guesses = maxGuesses ?? NO_LIMIT
  // The seed is not last: a sign that a chat glues on would make it another, valid seed.
  return `/play?seed=${encodeURIComponent(seed)}&min=${min}&max=${max}&guesses=${guesses}`
}

/** The game that a link's query names, or a message that names the parameter at fault. */
export function parseGameQuery(query: string, words: SiteWords['shared']): SharedRules | string {
  const given = new URLSearchParams(query)
  for (const name of Object.values(PARAMETERS)) {
    if (!given.get(name)) return words.missing(name)
    if (new Set(given.getAll(name)).size > 1) return words.twice(name)
  }

  function number(name: string): number {
    const parsed = parseWhole(given.get(name)!)
    return parsed.ok ? parsed.value : NaN
  }
  const maxGuesses = given.get('guesses') === NO_LIMIT ? null : number('guesses')
  const rules = { min: number('min'), max: number('max'), maxGuesses }
  const fault = checkRules(rules)
  if (fault) return words.badNumber(PARAMETERS[fault.field], fault.allowed)

  const seed = given.get('seed')!
  return seed.length > LONGEST_SEED ? words.longSeed(LONGEST_SEED) : { ...rules, seed }
}

/** Letters only, so that no one takes a digit in the link for a clue. */
export const newSeed = (): string =>
  String.fromCharCode(...crypto.getRandomValues(new Uint8Array(8)).map((byte) => 97 + (byte % 26)))
