'use client'

import type { HostedRound, RemoteGameOptions } from '@core/online/types'
import { useHostedRound } from './use-hosted-round'
import { useOnlineLabels } from './use-online-labels'

/** A game of `createGameServer`'s. Its secret stays there, and its round always wins over the page's. */
export function useRemoteGame(options: RemoteGameOptions): HostedRound {
  const [hosted] = useHostedRound({ ...options, labels: useOnlineLabels(options?.labels) })
  return hosted
}
