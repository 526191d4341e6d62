import type { OnlineProblem } from '@core/online/types'
import { useRef, useState } from 'react'

/** Each refusal has a new `id`, so that a screen reader hears the same text again. */
export type Refusal = OnlineProblem & { readonly id: number }

export interface Submission {
  readonly refusal: Refusal | null
  readonly isSending: boolean
  /** Does nothing while an earlier one is under way. Resolves to whether this one was stored. */
  readonly submit: (action: () => Promise<OnlineProblem | null>) => Promise<boolean>
}

/** The state of a form that waits for the server. */
export function useSubmit(): Submission {
  const [refusal, setRefusal] = useState<Refusal | null>(null)
  const [isSending, setSending] = useState(false)
  // Two presses can arrive before the next render.
  const isBusy = useRef(false)

  async function submit(action: () => Promise<OnlineProblem | null>): Promise<boolean> {
    if (isBusy.current) return false
    isBusy.current = true
    setSending(true)
    try {
      const problem = await action()
      setRefusal((last) => problem && { ...problem, id: (last?.id ?? 0) + 1 })
      return !problem
    } finally {
      isBusy.current = false
      setSending(false)
    }
  }
  return { refusal, isSending, submit }
}
