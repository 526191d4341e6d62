import { hasHeat, isWithin, type Closeness } from './closeness'
import { verdictFor, type Turn } from './round'

/** The turn that a guess makes. The first of `win`, `hot` and `warm` that holds decides. */
export function judgeGuess(guess: number, secret: number, closeness: Closeness = {}): Turn {
  if (isWithin(guess, secret, closeness.win)) return { guess, verdict: 'correct' }
  const verdict = verdictFor(guess, secret)
  if (!hasHeat(closeness)) return { guess, verdict }
  const heat = (['hot', 'warm'] as const).find((name) => isWithin(guess, secret, closeness[name]))
  return { guess, verdict, heat: heat ?? 'cold' }
}
