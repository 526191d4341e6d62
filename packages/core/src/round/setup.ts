import { demand } from '@engine/demand'
import { worstCase } from '@engine/odds'
import { countOf, demandWithin } from '@engine/range'
import { replay, standing, type Turn } from '@engine/round'
import { demandRules, type Rules } from '@engine/rules'
import { drawSecret } from '@engine/secret'
import { freshProgress, type Progress } from './round-state'
import type { GuessGameOptions } from './types'

/** The options that make a round what it is. A saved round is resumed only under the same ones. */
export interface Setup extends Rules {
  readonly seed?: string
  readonly secret?: number
  readonly judged: boolean
}

export function setupOf(options: GuessGameOptions): Setup {
  const { min = 1, max = 100, maxGuesses, seed, secret, judge } = options
  demandRules({ min, max, maxGuesses: maxGuesses ?? null })
  const holders = (['seed', 'secret', 'judge'] as const).filter((key) => options[key] !== undefined)
  demand(holders.length < 2, "the secret's holder", holders, 'only one of them')
  demand(judge === undefined || typeof judge === 'function', 'judge', judge, 'a function')
  if (secret !== undefined) demandWithin({ min, max }, 'secret', secret)

  const usual = Math.max(10, worstCase(countOf({ min, max })) + 3)
  return {
    min,
    max,
    maxGuesses: maxGuesses === undefined ? usual : maxGuesses,
    seed,
    secret,
    judged: !!judge,
  }
}

/** The secret after so many restarts, if the options settle it without chance or a judge. */
export function fixedSecret(setup: Setup, restarts: number): number | null {
  const { seed, secret = null } = setup
  return seed === undefined ? secret : drawSecret(setup, restarts ? `${seed}\n${restarts}` : seed)
}

export function firstProgress(setup: Setup, initialTurns: readonly Turn[] = []): Progress {
  const { min, max, maxGuesses } = setup
  const round = replay({ rules: { min, max, maxGuesses }, turns: [] }, initialTurns, 'initialTurns')
  const secret = fixedSecret(setup, 0)
  if (secret !== null) demandWithin(standing(round).range, 'secret, after initialTurns,', secret)
  return { ...freshProgress(round, 0), round, secret }
}
