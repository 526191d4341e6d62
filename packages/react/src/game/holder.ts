import { demandWithin } from '@engine/range'
import { replay, standing, verdictFor } from '@engine/round'
import { drawSecret } from '@engine/secret'
import type { Progress } from './round-state'
import type { Answer, GuessGameOptions } from './types'

/** Whoever holds the secret: chance, a seed, the site, a judge or a rival. */
export interface Holder {
  /** The round's secret, or `null` if it is not ours to know. */
  readonly draw: (progress: Progress) => number | null
  readonly ask: (guess: number, progress: Progress, signal: AbortSignal) => Answer | Promise<Answer>
}

type Source = Pick<GuessGameOptions, 'seed' | 'secret' | 'judge'>

/** The secret, if the options settle it without chance or a judge. */
export function fixedSecret(
  { seed, secret }: Source,
  { round, restarts }: Progress,
): number | null {
  if (seed === undefined) return secret ?? null
  return drawSecret(round.rules, restarts ? `${seed}\n${restarts}` : seed)
}

export function createHolder(latest: () => Source): Holder {
  return {
    draw: (progress) =>
      latest().judge
        ? null
        : (fixedSecret(latest(), progress) ?? drawSecret(standing(progress.round).range)),
    ask(guess, { round, restarts, secret }, signal) {
      const { judge } = latest()
      return judge ? judge(guess, { round, restarts, signal }) : verdictFor(guess, secret!)
    },
  }
}

/** The round after an answer. Throws if it is no answer, or if it leaves no number possible. */
export function applyAnswer(progress: Progress, guess: number, answer: Answer): Progress {
  const reply = typeof answer === 'string' ? { verdict: answer } : answer
  const round = replay(progress.round, [{ guess, verdict: reply.verdict }], 'the answer')
  const secret = reply.secret ?? progress.secret
  if (secret !== null) demandWithin(standing(round).range, 'secret', secret)
  return { ...progress, round, secret }
}
