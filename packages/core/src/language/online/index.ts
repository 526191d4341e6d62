import type { DuelLabels } from '../labels/duel'
import type { RoomLabels } from '../labels/room'
import { arOnline } from './ar'
import { esOnline } from './es'

export type OnlineLabels = Required<Omit<RoomLabels, keyof DuelLabels>>

const BY_LANGUAGE: Record<string, OnlineLabels> = { es: esOnline, ar: arOnline }

/** A site's labels, with the online words of their language. `es` and `ar` travel without those. */
export function withOnlineWords<Given extends object>(
  labels: Given | undefined,
): Given | undefined {
  const own = BY_LANGUAGE[(labels as { language?: string } | undefined)?.language ?? '']
  return own ? { ...own, ...labels! } : labels
}
