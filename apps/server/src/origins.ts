import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'

const isLoopback = (address: string): boolean => address === '::1' || address.startsWith('127.')
const isEverywhere = (address: string): boolean => address === '0.0.0.0' || address === '::'

const originOf = (address: string, port: number): string =>
  `http://${address.includes(':') ? `[${address}]` : address}:${port}`

/** Wi-Fi is mostly on 192.168 or 10, while 172 is often Docker's, and 169.254 leads nowhere. */
const rankOf = (address: string): number =>
  [/^192\.168\./, /^10\./, /^(?!169\.254\.)/, /^/].findIndex((start) => start.test(address))

/** Where this machine opens the site. */
export const ownOrigin = ({ address, port }: AddressInfo): string =>
  originOf(address === '127.0.0.1' || isEverywhere(address) ? 'localhost' : address, port)

/** Where other devices can open the site, the likeliest first. */
export function sharedOrigins({ address, port }: AddressInfo): string[] {
  if (isLoopback(address)) return []
  if (!isEverywhere(address)) return [originOf(address, port)]
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((one, other) => rankOf(one.address) - rankOf(other.address))
    .map((entry) => originOf(entry.address, port))
}
