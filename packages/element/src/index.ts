import { loaders } from 'virtual:loaders'
import { defineElement } from './element'

export type { GuessGameElement } from './types'

defineElement(
  async (code) => (await loaders[code]!()).labels,
  async () => (await import('./hosted-game')).HostedGame,
)
