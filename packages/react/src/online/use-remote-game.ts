'use client'

import { withOnlineWords } from '@core/language/online/index'
import type { HostedRound, RemoteGameOptions } from '@core/online/types'
import { useMemo } from 'react'
import { useHostedRound } from './use-hosted-round'

export const useOnlineLabels = <Given extends object>(
  labels: Given | undefined,
): Given | undefined => useMemo(() => withOnlineWords(labels), [labels])

/** A game of `createGameServer`'s. Its secret stays there, and its round always wins over the page's. */
export function useRemoteGame(options: RemoteGameOptions): HostedRound {
  return useHostedRound({ ...options, labels: useOnlineLabels(options?.labels) })
}
