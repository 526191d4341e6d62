import { demandSkill, type Skill } from '@engine/computer'
import { demand } from '@engine/demand'
import { forBoth, type Pair } from '@engine/duel'
import { demandWithin } from '@engine/range'
import { demandRules, type Rules } from '@engine/rules'
import type { DuelOptions, Player } from './types'

/** The options that make a duel what it is. A change to any of them starts a new one. */
export interface DuelSetup {
  readonly rules: Rules
  readonly equalTurns: boolean
  readonly secrets: Pair<Player['secret']>
  readonly skills: Pair<Skill | undefined>
}

export function duelSetupOf({ min = 1, max = 1e6, players, equalTurns }: DuelOptions): DuelSetup {
  const rules = { min, max, maxGuesses: null }
  demandRules(rules)
  demand(players?.length === 2, 'players', players, 'two players')
  players.forEach(({ name, secret, computer }, side) => {
    const player = `players[${side}].`
    demand(typeof name === 'string', `${player}name`, name, 'a string')
    if (secret !== undefined && secret !== 'ask') demandWithin(rules, `${player}secret`, secret)
    if (computer !== undefined) demandSkill(computer, `${player}computer`)
  })
  return {
    rules,
    equalTurns: !!equalTurns,
    secrets: forBoth((side) => players[side].secret),
    skills: forBoth((side) => players[side].computer),
  }
}
