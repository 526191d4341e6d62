// Written against release 0.1.0 (commit 83742a3), and never edited to fit a later release.
// If it stops compiling or running, the package has broken a site: fix the package.
import type {
  Answer,
  Board,
  Duel,
  DuelResult,
  Game,
  Player,
  Problem,
  RecordBook,
  Result,
  Skill,
  Standing,
  Verdict,
} from 'react-guess-game'
import type * as engine from 'react-guess-game/engine'

// A member added to a union fails at `unknown`, and one taken away fails at its `case`.
function unknown(value: never): never {
  throw new Error(`Release 0.1.0 has no ${JSON.stringify(value)}.`)
}

type Refusal<Call extends (...args: never[]) => unknown> = Extract<ReturnType<Call>, { ok: false }>

export function verdict(value: Verdict | engine.Verdict) {
  switch (value) {
    case 'low':
    case 'high':
    case 'correct':
      return value
    default:
      return unknown(value)
  }
}

export function skill(value: Skill | engine.Skill) {
  switch (value) {
    case 'casual':
    case 'midpoint':
    case 'perfect':
      return value
    default:
      return unknown(value)
  }
}

export function status(value: (Standing | engine.Standing | Game)['status']) {
  switch (value) {
    case 'playing':
    case 'won':
    case 'lost':
      return value
    default:
      return unknown(value)
  }
}

export function ending(value: (Result | Board['games'][number])['status']) {
  switch (value) {
    case 'won':
    case 'lost':
    case 'draw':
      return value
    default:
      return unknown(value)
  }
}

export function level(value: keyof typeof engine.levels) {
  switch (value) {
    case 'easy':
    case 'medium':
    case 'hard':
    case 'difficult':
    case 'impossible':
      return value
    default:
      return unknown(value)
  }
}

export function grade(value: engine.ReviewedTurn['grade']) {
  switch (value) {
    case 'best':
    case 'good':
    case 'poor':
    case 'wasted':
      return value
    default:
      return unknown(value)
  }
}

export function rule(value: NonNullable<ReturnType<typeof engine.checkRules>>['field']) {
  switch (value) {
    case 'min':
    case 'max':
    case 'maxGuesses':
      return value
    default:
      return unknown(value)
  }
}

export function turnRefusal(value: Refusal<typeof engine.addTurn>['code']) {
  switch (value) {
    case 'ended':
    case 'not-whole':
    case 'out-of-range':
    case 'repeat':
    case 'conflict':
      return value
    default:
      return unknown(value)
  }
}

export function textRefusal(value: Refusal<typeof engine.parseWhole>['code']) {
  switch (value) {
    case 'empty':
    case 'not-a-number':
    case 'not-whole':
    case 'ambiguous':
      return value
    default:
      return unknown(value)
  }
}

export function importRefusal(value: Refusal<RecordBook['importText']>['code']) {
  switch (value) {
    case 'unreadable':
    case 'newer-version':
    case 'too-large':
      return value
    default:
      return unknown(value)
  }
}

export function problemCode(value: Problem['code']) {
  switch (value) {
    case 'empty':
    case 'not-a-number':
    case 'not-whole':
    case 'ambiguous':
    case 'out-of-range':
    case 'repeat':
    case 'judge-failed':
      return value
    default:
      return unknown(value)
  }
}

export function problemField(value: Problem['field']) {
  switch (value) {
    case 'guess':
    case 'prediction':
    case 'secret':
      return value
    default:
      return unknown(value)
  }
}

export function storageProblem(value: NonNullable<RecordBook['problem']>['code']) {
  switch (value) {
    case 'blocked':
    case 'full':
    case 'unreadable':
    case 'newer-version':
      return value
    default:
      return unknown(value)
  }
}

export function side(value: Duel['toHide' | 'toMove']) {
  switch (value) {
    case 0:
    case 1:
    case null:
      return value
    default:
      return unknown(value)
  }
}

export function winner(value: Duel['winner'] | DuelResult['winner']) {
  switch (value) {
    case 0:
    case 1:
    case 'draw':
    case null:
      return value
    default:
      return unknown(value)
  }
}

export function answer(value: Answer) {
  return verdict(typeof value === 'object' ? value.verdict : value)
}

export function hiding(value: Player['secret']) {
  if (typeof value === 'number') return 'given'
  switch (value) {
    case 'ask':
      return 'asked'
    case undefined:
      return 'drawn'
    default:
      return unknown(value)
  }
}
