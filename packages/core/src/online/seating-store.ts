// What every kind of room shares: the connection, joining, locking, removing and private links.
import { assertValid } from '@engine/assert'
import { cleanCode, cleanLine, isGoodName } from '@engine/names'
import type { Action, Look, SeatingView } from '@engine/protocol'
import { createStore, stopAll, type GameStore } from '../store'
import { takeKeys, withKey } from './private-link'
import { assertText, request, type OnlineProblem, type Outcome } from './request'
import { createSession, type SessionState } from './session'
import type { Room, RoomOptions } from './types'

type RoomAddress = Pick<RoomOptions, 'server' | 'code'>

export interface SeatingState<View> extends SessionState {
  readonly view: View | null
}

export interface SeatingActions extends Required<
  Pick<Room, 'remove' | 'lock' | 'admit' | 'privateLink'>
> {
  readonly join: (name: string, reply?: string) => void
  /** Waits for the last action's reply, and takes its refusal out of the state for a form to show. */
  readonly takeRefusal: () => Promise<OnlineProblem | null>
}

interface SeatingOptions<View, State> extends RoomAddress {
  /** The kinds of room that the caller plays. The server refuses any other with `wrong-kind`. */
  readonly kinds: readonly string[]
  readonly initial: State
  /** Fetches what a view lacks before it is published. A problem counts as the request's own. */
  readonly complete?: (
    view: View,
    action: Action,
    ask: (look: Look) => Promise<Outcome<View>>,
  ) => Promise<Outcome<View>>
  /** Gives the caller's own changes to the state, which are published together with the view. */
  readonly onView: (view: View, action: Action) => Partial<State>
  readonly onRefused?: () => void
  /** For a kind of room that has large actions, which go to a route of their own. */
  readonly routeFor?: (action: Action) => 'room' | 'edit-room'
  /** How long to wait after a view before asking for the next. By default there is no wait. */
  readonly pauseAfter?: (view: View) => number
}

export interface SeatingStore<View, State> extends GameStore<State, SeatingActions> {
  readonly set: (change: Partial<State>) => void
  readonly send: (action: Action) => void
  /** Asks for the view now. */
  readonly refresh: () => void
  /** Asks once for more than the usual view, which is not published. `undefined` if that fails. */
  readonly look: (look: Look) => Promise<View | undefined>
}

/** Identifies the room. When it changes, the hook makes a new store. */
export function roomKey(options: RoomAddress): string {
  assertText('server', options?.server)
  assertText('code', options.code)
  return JSON.stringify([options.server, cleanCode(options.code)])
}

function assertBoolean(name: string, value: unknown): void {
  assertValid(typeof value === 'boolean', name, String(value), 'true or false')
}

/** Whether the viewer's place in the room has changed, so that an earlier refusal is out of date. */
function hasPlaceChanged(before: SeatingView, after: SeatingView): boolean {
  const wasAnswered = before.request === 'waiting' && after.request !== 'waiting'
  return wasAnswered || before.role !== after.role || before.barrier !== after.barrier
}

export function createSeatingStore<View extends SeatingView, State extends SeatingState<View>>(
  options: SeatingOptions<View, State>,
): SeatingStore<View, State> {
  const { server, kinds, initial, complete, onView, onRefused, routeFor, pauseAfter } = options
  const code = cleanCode(options.code)
  const { get, set, subscribe } = createStore(initial)
  const setSeating = (change: Partial<SeatingState<View>>): void => set({ ...get(), ...change })

  const ask = (action: Action, poll?: AbortSignal): Promise<Outcome<View>> =>
    request({ server }, routeFor?.(action) ?? 'room', { code, kinds, action }, poll)

  const { send, whenSent, follow, refresh, close } = createSession<View>({
    async ask(action, poll) {
      const outcome = await ask(action, poll)
      return outcome.view && complete ? complete(outcome.view, action, ask) : outcome
    },
    set: setSeating,
    onReply(view, action) {
      if (!view) return onRefused?.()
      const before = get()
      const refusal = before.view && hasPlaceChanged(before.view, view) ? null : before.refusal
      set({ ...before, view, refusal, ...onView(view, action) })
    },
    pauseAfter: pauseAfter ?? (() => 0),
  })

  async function askOnce(action: Action): Promise<View | undefined> {
    await whenSent()
    return (await ask(action)).view
  }

  function sendKey(key: string): void {
    send({ type: 'use-key', key })
    // A poll that is under way belongs to this browser's old role.
    refresh()
  }

  const actions: SeatingActions = {
    join(typed, reply) {
      assertText('name', typed)
      const name = cleanLine(typed)
      if (isGoodName(name))
        send({ type: 'join', name, reply: typeof reply === 'string' ? reply : undefined })
      else setSeating({ refusal: 'bad-name' })
    },
    remove(id, removal) {
      assertText('id', id)
      send({ type: 'remove', id, keepResults: !!removal?.keepResults })
    },
    lock(locked) {
      assertBoolean('locked', locked)
      send({ type: 'lock', locked })
    },
    admit(id, admitted) {
      assertText('id', id)
      assertBoolean('admitted', admitted)
      send({ type: 'admit', id, admitted })
    },
    async privateLink(link = location.href) {
      assertText('link', link)
      const key = (await askOnce({ type: 'make-key' }))?.key
      return key ? withKey(link, key) : null
    },
    async takeRefusal() {
      await whenSent()
      const { refusal } = get()
      setSeating({ refusal: null })
      return refusal
    },
  }

  return {
    initial,
    get,
    set,
    send,
    refresh,
    look: askOnce,
    actions,
    close,
    subscribe: (listener) => stopAll(subscribe(listener), takeKeys(sendKey), follow()),
  }
}
