import { computerGuess } from '@engine/computer'
import { forBoth, rivalOf, type Side } from '@engine/duel'
import { standing } from '@engine/round'
import { createHolder } from '../game/holder'
import { readInput } from '../game/read-input'
import { freshProgress, newMessageId, type Progress } from '../game/round-state'
import { createRoundStore } from '../game/round-store'
import { createStore, type Store } from '../game/store'
import { duelResultOf, duelStanding, type DuelStanding, type DuelState } from './duel-state'
import type { DuelSetup } from './setup'
import type { Duel, DuelOptions } from './types'

interface DuelStore extends Store<DuelState>, Pick<Duel, 'hide' | 'restart'> {
  readonly guess: (side: Side, input: string | number) => void
  readonly predict: (side: Side, tries: string | number) => void
  readonly giveUp: (side: Side) => void
  readonly moveComputer: () => void
  readonly markAssisted: (side: Side) => void
}

/** Lets two ordinary rounds take turns. */
export function createDuelStore(setup: DuelSetup, latest: () => DuelOptions): DuelStore {
  const { rules, secrets, skills } = setup

  function freshHunt(side: Side, restarts: number): Progress {
    const secret = secrets[rivalOf(side)]
    const progress = freshProgress({ rules, turns: [] }, restarts)
    return typeof secret === 'number' ? { ...progress, secret } : progress
  }

  const hunts = forBoth((side) => {
    const byChance = createHolder(() => ({}))
    // A number that a player never got to hide is not made up.
    const holder = secrets[rivalOf(side)] === 'ask' ? { ...byChance, draw: () => null } : byChance
    return createRoundStore(freshHunt(side, 0), holder, () => ({
      locale: latest().locale,
      assist: latest().players[side].assist,
    }))
  })
  const snapshot = (): DuelState['hunts'] => forBoth((side) => hunts[side].get())

  const { get, set, subscribe } = createStore<DuelState>({
    setup,
    hunts: snapshot(),
    conceded: null,
    last: null,
    messageId: 0,
  })
  const now = (): DuelStanding => duelStanding(get())

  function say(last: DuelState['last'], conceded: Side | null = null): void {
    const { winner } = duelStanding({ ...get(), hunts: snapshot(), conceded })
    // Stopping a hunt settles its id and its secret.
    if (winner !== null) hunts.forEach((hunt) => hunt.giveUp())
    set({ hunts: snapshot(), conceded, last, messageId: newMessageId() })

    const result = duelResultOf(get())
    if (result) latest().onEnd?.(result)
  }

  function play(side: Side, action: 'guess' | 'predict', input: string | number): void {
    const before = hunts[side].get()
    hunts[side][action](input)
    if (hunts[side].get() !== before) say({ side, action: 'play' })
  }

  return {
    get,
    subscribe,
    markAssisted: (side) => hunts[side].markAssisted(),
    hide(input) {
      const side = now().toHide
      if (side === null) return
      const secret = readInput(input, rules, latest().locale)
      if (typeof secret === 'string') {
        return say({ side, action: 'hide', refusal: { field: 'secret', code: secret } })
      }
      const hunt = hunts[rivalOf(side)]
      hunt.load({ ...hunt.get(), secret })
      say({ side, action: 'hide' })
    },
    guess(side, input) {
      if (now().toMove === side && !skills[side]) play(side, 'guess', input)
    },
    predict: (side, tries) => play(side, 'predict', tries),
    moveComputer() {
      const side = now().toMove
      if (side === null || !skills[side]) return
      play(side, 'guess', computerGuess(standing(hunts[side].get().round).range, skills[side]))
    },
    giveUp(side) {
      if (now().winner === null) say({ side, action: 'play' }, side)
    },
    restart() {
      const restarts = get().hunts[0].restarts + 1
      forBoth((side) => hunts[side].load(freshHunt(side, restarts)))
      say(null)
      latest().onRestart?.()
    },
  }
}
