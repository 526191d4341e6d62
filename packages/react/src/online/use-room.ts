'use client'

import { duelStanding } from '@core/duel/duel-state'
import { roomLabels, type RoomLabels } from '@core/language/labels/room'
import { sideOf } from '@core/online/remote-duel'
import type { OnlineCode } from '@core/online/request'
import { roomProblemText } from '@core/online/room-problems'
import type { RoomState } from '@core/online/room-state'
import { createRoomStore } from '@core/online/room-store'
import { roomKey } from '@core/online/seating-store'
import type { Room, RoomOptions } from '@core/online/types'
import { isPlaying } from '@core/round/round-state'
import type { GameActions } from '@core/round/types'
import { useMemo } from 'react'
import { useFocus } from '../controls/focus'
import { INTERNALS } from '../hooks/internals'
import { useGame } from '../hooks/use-game'
import { useGameStore } from '../hooks/use-game-store'
import { useWords } from '../hooks/use-words'
import { roomDuel } from './duel/room-duel'
import type { RoomInternals } from './room-internals'
import { useSeating, useWordedActions, visibleView } from './seating/use-seating'
import { useOnlineLabels } from './use-online-labels'

const REFUSABLE = ['start', 'end', 'correct'] as const

/** The game's control that should have focus. Outside play, the room's shell moves it. */
function focusTargetOf({ round, duel }: RoomState): string {
  if (!duel) return round && isPlaying(round) ? 'guess' : 'none'
  const { toHide, winner } = duelStanding(duel.state)
  if (toHide !== null) return toHide === sideOf(duel.view) ? 'secret' : 'none'
  return winner === null ? 'guess' : 'restart'
}

/** A class or a duel on `createGameServer`. It follows the room while the page is in view. */
export function useRoom(options: RoomOptions): Room {
  const [state, actions] = useGameStore(roomKey(options), options, createRoomStore)
  const view = visibleView(state)
  const labels = useOnlineLabels(options.labels)
  const words = useWords<RoomLabels>(roomLabels, {
    ...options,
    labels,
    amount: view?.puzzle.amount,
  })
  const focus = useFocus(focusTargetOf(state), (state.duel?.state ?? state.round)?.event)
  const own = useMemo((): GameActions => {
    const { guess, predict, giveUp, restart } = actions
    return { guess, predict, giveUp, restart }
  }, [actions])
  const pupilsGame = useGame(state.round, own, words, focus)

  const duel = useMemo(
    () => state.duel && roomDuel(state.duel, own, actions.hide, { words, focus }),
    [state.duel, own, actions, words, focus],
  )

  const textOf = (code: string): string => roomProblemText(code, words)
  const seating = useSeating(options.code, state, actions, textOf)
  const worded = useWordedActions(actions, REFUSABLE, (code: OnlineCode) => ({
    code,
    text: textOf(code),
  }))
  const room: Room = {
    ...seating,
    ...worded,
    kind: view?.kind ?? null,
    phase: view?.phase ?? 'waiting',
    round: view?.round ?? 0,
    puzzle: view?.puzzle ?? null,
    players: view?.players ?? [],
    game: view && (duel ? duel.sides[sideOf(view)] : pupilsGame),
    duel: view && duel,
    results: view ? state.results : [],
    lookAtSecret: actions.lookAtSecret,
  }
  const internals: RoomInternals = { words, view }
  return Object.assign(room, { [INTERNALS]: internals })
}
