import type { SeatingLabels } from '@core/language/labels/seating'
import type { Words } from '@core/language/words'
import type { Online } from '@core/online/types'
import type { SeatingView } from '@engine/protocol'

/** Tells a visitor what became of their request for a place. It is `''` if they made none. */
export function requestStatus(
  request: SeatingView['request'],
  problem: Online['problem'],
  { say }: Words<SeatingLabels>,
): string {
  if (!request) return ''
  if (request === 'refused') return say.requestRefused
  return problem?.code === 'name-taken' ? say.requestIfYou : say.requestWaiting
}
