import { computerGuess } from '@engine/computer'
import { forBoth, rivalOf, type Pair, type Side } from '@engine/duel'
import { standing, verdictFor, type Round } from '@engine/round'
import { drawSecret } from '@engine/secret'
import { firstEvent, newEvent, refusal, type GameEvent } from '../event'
import { readInput } from '../read-input'
import { freshProgress, isPlaying, newId, readGuess, withAnswer } from '../round/round-state'
import { withPrediction, withStop, type RoundState } from '../round/round-state'
import { keepSaved } from '../saved-game'
import { optionalKey } from '../storage'
import { createStore, stopAll, type GameStore } from '../store'
import { duelResultOf, duelStanding, type DuelState } from './duel-state'
import { runComputer } from './run-computer'
import { duelSaving } from './saved-duel'
import { duelSetupOf, type DuelSetup } from './setup'
import type { DuelActions, DuelOptions } from './types'

/** Options with another key need another store. */
export const duelKey = (options: DuelOptions): string =>
  JSON.stringify([duelSetupOf(options), optionalKey(options.storageKey)])

function freshDuel(setup: DuelSetup, restarts: number, event: GameEvent): DuelState {
  const sides = forBoth((side): RoundState => {
    const secret = setup.secrets[rivalOf(side)]
    const progress = freshProgress({ rules: setup.rules, turns: [] }, restarts)
    return { ...progress, secret: typeof secret === 'number' ? secret : null, event: { ...event } }
  })
  return { setup, sides, conceded: null, actor: null, event }
}

/** Two rounds that take turns. The computer moves only while somebody watches the store. */
export function createDuelStore(
  options: DuelOptions,
  latest: () => DuelOptions = () => options,
  isFirstGame = true,
): GameStore<DuelState, DuelActions> {
  const setup = duelSetupOf(options)
  const { rules, secrets, skills } = setup
  const initial = freshDuel(setup, 0, firstEvent(isFirstGame))
  const store = createStore(initial)
  const { get, set } = store
  const storageKey = optionalKey(options.storageKey)
  const saved = keepSaved(store, storageKey === null ? null : duelSaving(storageKey, setup, set))

  const withSide = (side: Side, state: RoundState): Pair<RoundState> =>
    forBoth((each) => (each === side ? state : get().sides[each]))

  /** Settles what a side needs from its first move on. A number not yet hidden is not made up. */
  const begun = (state: RoundState, side: Side): RoundState => ({
    ...state,
    secret: state.secret ?? (secrets[rivalOf(side)] === 'ask' ? null : drawSecret(rules)),
    id: state.id || newId(),
    assisted: state.assisted || !!latest().players[side].assist,
  })

  function commit(actor: Side, sides: Pair<RoundState>, conceded: Side | null = null): void {
    const next = { ...get(), sides, conceded, actor, event: { ...sides[actor].event } }
    if (duelStanding(next).winner === null) return set(next)
    const stop = (side: Side): RoundState => withStop(begun(sides[side], side))
    set({ ...next, sides: forBoth((side) => (isPlaying(sides[side]) ? stop(side) : sides[side])) })
    latest().onEnd?.(duelResultOf(get())!)
  }

  function play(side: Side, input: string | number): void {
    const state = get().sides[side]
    const guess = readGuess(state, input, latest())
    if (typeof guess !== 'number') return commit(side, withSide(side, { ...state, event: guess }))
    const ready = begun(state, side)
    commit(side, withSide(side, withAnswer(ready, guess, verdictFor(guess, ready.secret!))))
  }

  const actions = saved.readingFirst<DuelActions>({
    hide(input) {
      const side = duelStanding(get()).toHide
      if (side === null) return
      const { sides } = get()
      const secret = readInput(input, rules, latest())
      if (typeof secret === 'string') {
        const event = refusal({ field: 'secret', code: secret })
        return commit(side, withSide(side, { ...sides[side], event }))
      }
      const change = (each: Side): Partial<RoundState> =>
        each === side ? { event: newEvent('hidden') } : { secret }
      commit(
        side,
        forBoth((each) => ({ ...sides[each], ...change(each) })),
      )
    },
    guess(side, input) {
      if (duelStanding(get()).toMove === side && !skills[side]) play(side, input)
    },
    predict(side, tries) {
      const next = withPrediction(get().sides[side], tries, latest().locale)
      if (next !== get().sides[side]) commit(side, withSide(side, next))
    },
    giveUp(side) {
      if (duelStanding(get()).winner !== null) return
      commit(side, withSide(side, { ...get().sides[side], event: newEvent('stopped') }), side)
    },
    restart() {
      set(freshDuel(setup, get().sides[0].restarts + 1, newEvent('restart')))
      latest().onRestart?.()
    },
  })

  const { noteHint, playComputer } = saved.readingFirst({
    noteHint(side: Side): void {
      const state = get().sides[side]
      if (isPlaying(state)) set({ sides: withSide(side, { ...state, assisted: true }) })
    },
    playComputer(side: Side, plannedFor: Round): void {
      const { round } = get().sides[side]
      // Another tab may have made this move.
      if (round === plannedFor) play(side, computerGuess(standing(round).range, skills[side]!))
    },
  })

  function update(): void {
    for (const side of [0, 1] as const) {
      if (latest().players[side].assist && !get().sides[side].assisted) noteHint(side)
    }
  }

  return {
    initial,
    get: saved.get,
    actions,
    update,
    subscribe: (listener) => stopAll(saved.subscribe(listener), runComputer(store, playComputer)),
  }
}
