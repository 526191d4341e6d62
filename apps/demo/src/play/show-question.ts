import type { MouseEvent } from 'react'

/** At the foot of the page, the question of "Give up" or "Remove" would open out of sight. */
export function showQuestion({ target }: MouseEvent): void {
  const asking = (target as Element).closest('.gg-confirm')
  requestAnimationFrame(() => asking?.scrollIntoView({ block: 'nearest' }))
}
