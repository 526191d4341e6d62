import type { ReactElement } from 'react'
import type { Refusal } from './use-submit'

/** A refusal that belongs to no one field. */
export function RefusalLine({ refusal }: { refusal: Refusal | null }): ReactElement | null {
  if (!refusal) return null
  return (
    <p key={refusal.id} role="alert" className="gg-question" dir="auto">
      {refusal.text}
    </p>
  )
}
