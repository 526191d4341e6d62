import type { StoryContext } from '@storybook/react-vite'

// Loaded by the first story that needs it, since SQLite is large.
const gameServer = async () => (await import('./game-server')).server

/** Answers `/api/guess` from inside the page, so that the static build needs no server. */
export function routeToGameServer(): void {
  const overNetwork = window.fetch
  window.fetch = async (input, init) => {
    if (!String(input).startsWith(`${location.origin}/api/guess`)) return overNetwork(input, init)
    return (await gameServer()).fetch(new Request(input, init))
  }
}

const mounts = new WeakSet<AbortSignal>()

/** Gives a hosted game's story fresh tries when it mounts, but not when a control changes. */
export async function forgetRounds({ args, abortSignal }: StoryContext): Promise<void> {
  if (!args.server || mounts.has(abortSignal)) return
  mounts.add(abortSignal)
  const server = await gameServer()
  if (args.name) await server.forget(args.name)
}
