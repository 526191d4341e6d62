import type { NumberRange } from '@engine/range'
import { alreadyRuledOut, guesses, historyLabels, span, type HistoryLabels } from './game'
import type { Label } from '../words'

/** A round in guesses, to one decimal. They add up: `used + toGo = par + cost - luck`. */
export interface Account {
  /** What a perfect player needs. */
  readonly par: number
  /** Added by the player's choices. */
  readonly cost: number
  /** Saved by luck; negative for bad luck. */
  readonly luck: number
  readonly used: number
  /** What a perfect player would still have needed; 0 after a hit. */
  readonly toGo: number
}

/** The words of `GameReview`. */
export interface ReviewLabels extends HistoryLabels {
  /** The name of the review. */
  review: string
  /** Splits the result into skill and luck. */
  skillAndLuck: Label<Account>
  nothingToReview: string
  /** Why the best guesses are best. */
  whyBest: string
  bestGrade: string
  goodGrade: string
  poorGrade: string
  wastedGrade: string
  /** What was possible before a guess, and the best guesses there. */
  bestWere: Label<{ range: NumberRange; best: NumberRange }>
  /** For a good or poor guess: the most numbers that it, and that a best guess, could leave. */
  couldLeave: Label<{ yours: number; best: number }>
  alreadyRuledOut: Label<number>
}

export const reviewLabels: Required<ReviewLabels> = {
  ...historyLabels,
  review: 'Skill or luck?',
  skillAndLuck: ({ par, cost, luck, used, toGo }, n) =>
    `A perfect player needs about ${guesses(par, n)}. Your choices added ${
      cost ? n(cost) : 'nothing'
    }, and ${
      luck < 0 ? `bad luck added ${n(-luck)}` : `luck saved you ${luck ? n(luck) : 'nothing'}`
    }, so you ${toGo ? `were on track for about ${n(used + toGo)}, but the round ended after` : 'took'} ${n(used)}.`,
  nothingToReview: 'You made no guesses, so there is nothing to grade.',
  whyBest:
    'The best guesses are near the middle of what is left. Too low or too high, they rule out a lot.',
  bestGrade: 'Best',
  goodGrade: 'Good',
  poorGrade: 'Poor',
  wastedGrade: 'Wasted',
  bestWere: ({ range, best }, n, a = n) =>
    range.min === range.max
      ? `Only ${a(range.min)} was left.`
      : `With ${a(range.min)} to ${a(range.max)} left, the best was ${
          best.min < best.max ? `anything ${span(best, a)}` : a(best.min)
        }.`,
  couldLeave: ({ yours, best }, n) =>
    `Your guess risked leaving ${n(yours)} numbers to search. A best guess leaves ${n(best)} or fewer.`,
  alreadyRuledOut,
}
