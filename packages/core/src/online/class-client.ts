import type { Action, ClassView, EndedRound, Look } from '@engine/protocol'
import { resultOf } from '@engine/result'
import type { RoundState } from '../round/round-state'
import { withPlaces } from './ranking'
import { progressOf, remoteActions, takeOver, withSuffix } from './remote-round'
import type { OnlineProblem, Outcome } from './request'
import type { GuessView, RoomClient, RoomState } from './room-client'
import type { RoomResult } from './types'

type Ask = (look: Look) => Promise<Outcome<GuessView>>

/** One ended round. It is `undefined` if a correction has restarted that round in the meantime. */
async function fetchPage(round: number, ask: Ask): Promise<Outcome<EndedRound | undefined>> {
  const { view, problem } = await ask({ type: 'look', page: round })
  if (problem) return { problem }
  return { view: 'page' in view && view.page ? withSuffix(view.page) : undefined }
}

/** Every ended round. It fetches only those that the page does not have yet. */
async function fetchEnded(
  { round, phase, pagesTag }: ClassView,
  { pages }: RoomState,
  ask: Ask,
): Promise<Outcome<readonly EndedRound[]>> {
  const count = phase === 'playing' ? round - 1 : round
  let rounds = pages.tag === pagesTag ? pages.rounds : []
  while (rounds.length < count) {
    const { view: page, problem } = await fetchPage(rounds.length + 1, ask)
    if (problem) return { problem }
    if (!page) break
    rounds = [...rounds, page]
  }
  return { view: rounds }
}

function resultsOf({ puzzle, plays }: EndedRound, index: number): RoomResult[] {
  const round = index + 1
  return withPlaces(
    plays.map(({ id, name, play }) => {
      const result = resultOf(progressOf(round, puzzle, play))!
      return { round, id, name, puzzle, result }
    }),
  )
}

/** Whether `action` is a guess that reached the server after its round had ended. */
function cameTooLate({ round, phase, play, page }: ClassView, action: Action): boolean {
  if (action.type !== 'guess') return false
  const isThisRound = action.round === round
  if (isThisRound && phase !== 'ended') return false
  const played = isThisRound ? play : page?.plays[0]?.play
  return played?.turns[action.turn]?.guess !== action.guess
}

/** Whether the host's correction has taken back what this pupil had played in the round. */
function wasRestarted({ round, play }: ClassView, before: RoundState | null): boolean {
  if (!play || before?.restarts !== round - 1) return false
  const { turns, stopped } = before.round
  return play.turns.length < turns.length || (!!stopped && !play.stopped)
}

function problemIn(view: ClassView, action: Action, state: RoomState): OnlineProblem | undefined {
  if (wasRestarted(view, state.round)) return 'round-restarted'
  return view.play && cameTooLate(view, action) ? 'too-late' : undefined
}

export const classClient: RoomClient<'class'> = {
  async complete(sent, action, state, ask) {
    const view = withSuffix(sent)
    if (view.pagesTag !== undefined) {
      const { view: ended, problem } = await fetchEnded(view, state, ask)
      return problem ? { problem } : { view: { ...view, ended } }
    }
    if (action.type !== 'guess' || action.round === view.round) return { view }
    // Only the earlier round's page says whether the guess was counted before its reply was lost.
    const { view: page, problem } = await fetchPage(action.round, ask)
    return problem ? { problem } : { view: { ...view, page } }
  },

  afterView(view, action, state) {
    const { round, puzzle, play, pagesTag, ended = state.pages.rounds } = view
    const refusal = problemIn(view, action, state)
    const isNewRound = !!state.view && state.view.round !== round
    return {
      round: play ? takeOver(state.round, progressOf(round, puzzle, play), action) : null,
      pages: { tag: pagesTag, rounds: ended },
      results: ended === state.pages.rounds ? state.results : ended.flatMap(resultsOf),
      // A new round clears the last refusal, which was about the round before.
      ...((refusal || isNewRound) && { refusal: refusal ?? null }),
    }
  },

  afterRefusal: ({ round }) => ({ round: round && { ...round, pending: false } }),

  moves({ state, set, send, numbers }) {
    const { guess, predict, giveUp } = remoteActions({
      get: () => state.round,
      set: (round) => set({ round }),
      send,
      numbers,
    })
    return { guess, predict, giveUp }
  },
}
