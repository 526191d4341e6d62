import { assertValid } from '@engine/assert'
import type { Reply } from '@engine/protocol'
import type { Context } from './context'
import { createHostedGames, hostedResult } from './hosted/hosted-games'
import { deleteAll, readAll } from './hosted/rounds-table'
import { corsHeaders, assertOrigins, isAllowed } from './http/origins'
import { idOf, readAction, readBody, type Body } from './http/read-request'
import { createRateLimits } from './limits'
import { createQueues } from './queues'
import { Refusal, refuseUnless } from './refusal'
import { createRooms } from './rooms/rooms'
import type { OpenStore } from './store/database'
import { migrate } from './store/schema'
import type { GameServer, GameServerOptions } from './types'

// Each is a POST with a plain body, which no cache keeps and which needs no preflight.
const ROUTE = /\/v1\/(game|room|new-room)\/?(?:\?|$)/

const QUIET_MS = 10_000

/** A referee for hosted games, classes and duels, from `Request` to `Response`. */
export function createGameServer(options: GameServerOptions): GameServer {
  const { store, origins = [], address } = options
  const database = (store as OpenStore | undefined)?.database
  assertValid(database, 'store', typeof store, 'what sqliteStore() or postgresStore() returns')
  assertOrigins(origins)

  const closer = new AbortController()
  const limits = createRateLimits()
  const context: Context = { database, limits, inOrder: createQueues(), closing: closer.signal }
  const playHosted = createHostedGames(context, options)
  const rooms = options.rooms ? createRooms(context) : null
  const underWay = new Set<Promise<unknown>>()
  let migration: Promise<void> | undefined
  let loggedAt = 0

  // Not at once, since a build may import the server with no database to reach.
  function ready(): Promise<void> {
    migration ??= migrate(database!).catch((error: unknown) => {
      migration = undefined
      throw error
    })
    return migration
  }

  async function viewFor(request: Request): Promise<unknown> {
    refuseUnless(isAllowed(request, origins), 'wrong-origin')
    const route = ROUTE.exec(request.url)?.[1]
    refuseUnless(route && request.method === 'POST', 'bad-request')
    const body = await readBody(request)
    // Under way only from here, so that a body that never ends does not keep the server open.
    refuseUnless(!closer.signal.aborted, 'unavailable')
    const view = dispatch(request, route, body)
    underWay.add(view)
    return view.finally(() => underWay.delete(view))
  }

  async function dispatch(request: Request, route: string, body: Body): Promise<unknown> {
    const visit = { request, id: await idOf(body.token), address: address?.(request) ?? '' }
    limits.spend('requests', visit.id)
    await ready()
    rooms?.keepSweeping()

    if (route === 'game') return playHosted(visit, body.name, readAction(body.action))
    refuseUnless(rooms, 'no-rooms')
    if (route === 'new-room') return rooms.open(visit, body.setup)
    return rooms.act(visit, body.code, readAction(body.action))
  }

  function refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) return error
    // With the database down, every player's every retry would be logged.
    if (Date.now() - loggedAt > QUIET_MS) {
      console.error('react-guess-game: a request failed.', error)
      loggedAt = Date.now()
    }
    return new Refusal('unavailable')
  }

  async function answer(request: Request): Promise<Response> {
    const headers = { ...corsHeaders(request), 'Cache-Control': 'no-store' }
    if (request.method === 'OPTIONS') return new Response(null, { status: 204, headers })
    // Not `Response.json`, whose body Node's adapters have to read back from a stream.
    const reply = (body: Reply<unknown>, status: number): Response =>
      new Response(JSON.stringify(body), {
        status,
        headers: { ...headers, 'Content-Type': 'application/json' },
      })
    try {
      return reply({ view: await viewFor(request) }, 200)
    } catch (error) {
      const { code, status } = refusalFor(error)
      return reply({ problem: code }, status)
    }
  }

  return {
    fetch: answer,
    async *results(game) {
      await ready()
      for await (const { player, data } of readAll(database, game)) {
        const result = hostedResult(data)
        if (result) yield { player, result }
      }
    },
    async forget(game) {
      await ready()
      await deleteAll(database, game)
    },
    async close() {
      closer.abort()
      await Promise.allSettled(underWay)
    },
  }
}
