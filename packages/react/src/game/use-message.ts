import { useMemo } from 'react'
import type { Message } from './types'

/** Keeps its identity while it says the same, so that a site's effect can depend on it. */
export const useMessage = (id: number, text: string): Message | null =>
  useMemo(() => (id && text ? { id, text } : null), [id, text])
