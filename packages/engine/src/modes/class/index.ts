import type { ClassAction, ClassView } from '../../protocol'
import { DAY_MS, type Mode } from '../mode'
import { MOVES } from '../play'
import { areWhole, isObject } from '../shapes'
import { applyClassAction, startClass } from './rules'
import { currentRound, hasEnded, type ClassPart, type ClassState } from './state'
import { classViewFor } from './view'

/** Every pupil plays the host's puzzle for themselves, round after round. */
export const classMode: Mode<ClassState, ClassPart, ClassAction, ClassView> = {
  actions: {
    ...MOVES,
    start: ({ round, puzzle }) => areWhole(round) && (puzzle === undefined || isObject(puzzle)),
    correct: ({ round, puzzle }) => areWhole(round) && isObject(puzzle),
    end: ({ round }) => areWhole(round),
  },
  start: startClass,
  apply: applyClassAction,
  viewFor: classViewFor,
  terms: (state, now) => ({
    hasHost: true,
    mostPlayers: 300,
    round: currentRound(state),
    openRound: state.puzzles.length + (state.phase === 'ended' ? 1 : 0),
    expiresAt: now + 7 * DAY_MS,
  }),
  roundFor: (state, { page = 0 }) => (hasEnded(state, page) ? page : currentRound(state)),
}
