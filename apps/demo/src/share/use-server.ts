import { useEffect, useState } from 'react'
import { isLocalLink } from 'react-guess-game/online'
import { linkTo } from './game-link'
import { retryWhileVisible } from './retry-while-visible'

/** What `apps/server` says of itself. */
interface Server {
  /** The address that phones can open, if it has one. */
  readonly origin: string | null
}

let known: Server | undefined

async function askServer(): Promise<Server | null> {
  try {
    // A static host answers with an error or a page, and neither has an `origin`.
    const { origin } = await (await fetch('api/site', { cache: 'no-store' })).json()
    return origin === undefined ? null : (known = { origin })
  } catch {
    return null
  }
}

interface ServerOptions {
  /** Whether to look for the server at all. */
  readonly isWanted?: boolean
  /** Whether to keep looking while none answers. */
  readonly retries?: boolean
}

/** The site's server: `undefined` until it is known, and `null` on a static host or offline. */
export function useServer({ isWanted = true, retries = false }: ServerOptions = {}):
  Server | null | undefined {
  const [server, setServer] = useState<Server | null | undefined>(known)
  useEffect(() => {
    if (!isWanted || server) return
    // Requests can overlap, so a slow failure must not undo a later success.
    const ask = (): void => void askServer().then((answer) => setServer(answer ?? known ?? null))
    if (server === undefined) ask()
    const stopRetrying = retries && server === null ? retryWhileVisible(ask) : undefined
    addEventListener('online', ask)
    return () => {
      stopRetrying?.()
      removeEventListener('online', ask)
    }
  }, [isWanted, retries, server])
  return server
}

/** A route's address for other devices. A page at `localhost` asks its server for a better one. */
export function useLinkTo(route: string): string {
  const origin = useServer({
    isWanted: isLocalLink(location.href) && navigator.onLine,
  })?.origin
  const link = linkTo(route)
  return origin && isLocalLink(link) ? link.replace(location.origin, origin) : link
}
