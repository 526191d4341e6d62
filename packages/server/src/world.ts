import type { World } from '@engine/modes/mode'
import { drawSecret } from '@engine/secret'
import { LIMITS } from './limits'

/** The real clock and real chance, for the engine's pure rules. */
export const worldNow = (): World => ({
  now: Date.now(),
  draw: drawSecret,
  mostTurns: LIMITS.turns,
})
