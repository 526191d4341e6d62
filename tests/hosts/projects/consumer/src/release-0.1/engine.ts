// Written against release 0.1.0 (commit 83742a3), and never edited to fit a later release.
// If it stops compiling or running, the package has broken a site: fix the package.
import {
  addTurn,
  bestGuesses,
  checkRules,
  computerGuess,
  drawSecret,
  levels,
  meanGuesses,
  parseWhole,
  reviewRound,
  standing,
  verdictFor,
  winChance,
  worstCase,
} from 'react-guess-game/engine'
import type {
  NumberRange,
  ReviewedTurn,
  Round,
  Rules,
  Skill,
  Standing,
  Turn,
  Verdict,
} from 'react-guess-game/engine'
import { same } from './expect.js'
import * as known from './unions.js'

const range: NumberRange = { min: 1, max: 100 }
const rules: Rules = { min: 1, max: 100, maxGuesses: 10 }
const verdict: Verdict = verdictFor(50, 42)
const turn: Turn = { guess: 50, verdict }
const round: Round = { rules, turns: [turn], stopped: false }

const now: Standing = standing(round)
same([known.status(now.status), now.guessesLeft, now.range.max], ['playing', 9, 49])

const added = addTurn(round, { guess: 42, verdict: 'correct' })
same(added.ok && standing(added.round).status, 'won')
const refused = addTurn(round, { guess: 60, verdict: 'low' })
same(!refused.ok && known.turnRefusal(refused.code), 'conflict')
same(!refused.ok && refused.code === 'conflict' && refused.earlier?.guess, 50)

const reviewed: readonly ReviewedTurn[] = reviewRound(round)
const { grade, cost, luck, best, range: before } = reviewed[0]
same([known.grade(grade), cost, luck < 0, best.min, before.max], ['best', 0, true, 37, 100])

const fault = checkRules({ ...rules, maxGuesses: 0 })
same(fault && [known.rule(fault.field), fault.allowed.max], ['maxGuesses', 1000])
same(checkRules(levels[known.level('impossible')]), null)

const [thousand, word] = [parseWhole('1.000', 'de'), parseWhole('fifty')]
same(thousand.ok && thousand.value, 1000)
same(!word.ok && known.textRefusal(word.code), 'not-a-number')

const skill: Skill = 'midpoint'
same(computerGuess(range, known.skill(skill)), 50)
same(drawSecret(levels.impossible, 'pirate'), 221245)
same(drawSecret(range) <= range.max, true)
same([bestGuesses(range).max, worstCase(100), meanGuesses(100)], [64, 7, 5.8])
same([winChance(100, 5), winChance(100, null)], [0.31, 1])
