import { demand } from '@engine/demand'
import { worstCase } from '@engine/odds'
import { countOf, demandWithin } from '@engine/range'
import { replay, standing, type Turn } from '@engine/round'
import { demandRules, type Rules } from '@engine/rules'
import { fixedSecret } from './holder'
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

export function firstProgress(setup: Setup, initialTurns: readonly Turn[] = []): Progress {
  const { min, max, maxGuesses } = setup
  const round = replay({ rules: { min, max, maxGuesses }, turns: [] }, initialTurns, 'initialTurns')
  const progress = freshProgress(round, 0)
  const secret = fixedSecret(setup, progress)
  if (secret !== null) demandWithin(standing(round).range, 'secret, after initialTurns,', secret)
  return { ...progress, secret }
}
