import { useEffect, useState } from 'react'
import { linkTo } from './game-link'

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/

/** Whether an address works on this computer alone. */
export const isOnThisComputer = (link: string): boolean =>
  THIS_COMPUTER.test(new URL(link).hostname)

/** What `apps/server` says of itself. */
interface Server {
  /** The address that phones can open, if it has one. */
  readonly origin: string | null
}

let known: Server | undefined

async function askServer(): Promise<Server | null> {
  try {
    // A static host answers with an error or a page, and neither has an `origin`.
    const { origin } = await (await fetch('api/site')).json()
    return origin === undefined ? null : (known = { origin })
  } catch {
    return null
  }
}

/** The site's server: `undefined` until it is known, and `null` on a static host or offline. */
export function useServer(isWanted = true): Server | null | undefined {
  const [server, setServer] = useState<Server | null | undefined>(known)
  useEffect(() => {
    if (!isWanted || server) return
    const ask = (): void => void askServer().then(setServer)
    if (server === undefined) ask()
    addEventListener('online', ask)
    return () => removeEventListener('online', ask)
  }, [isWanted, server])
  return server
}

/** A route's address for other devices. A page at `localhost` asks its server for a better one. */
export function useLinkTo(route: string): string {
  const origin = useServer(isOnThisComputer(location.href) && navigator.onLine)?.origin
  const link = linkTo(route)
  return origin && isOnThisComputer(link) ? link.replace(location.origin, origin) : link
}
