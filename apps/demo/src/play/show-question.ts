import type { MouseEvent } from 'react'

/** "Give up" is at the foot of the page, where its question would open out of sight. */
export function showQuestion({ target }: MouseEvent): void {
  const giveUp = (target as Element).closest('.gg-give-up')
  requestAnimationFrame(() => giveUp?.scrollIntoView({ block: 'nearest' }))
}
