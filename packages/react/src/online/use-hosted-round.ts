import { remoteLabels, type RemoteLabels } from '@core/language/labels/remote'
import type { Words } from '@core/language/words'
import { onlineStatus, remoteProblemText } from '@core/online/online-status'
import { createRemoteGameStore, remoteGameKey } from '@core/online/remote-game-store'
import type { HostedRound, RemoteGameOptions } from '@core/online/types'
import { useFocus } from '../controls/focus'
import { focusTargetIn, useGame } from '../hooks/use-game'
import { useGameStore } from '../hooks/use-game-store'
import { useWords } from '../hooks/use-words'

/** `useRemoteGame` without its translations, which the element loads only where it needs them. */
export function useHostedRound(options: RemoteGameOptions): [HostedRound, Words<RemoteLabels>] {
  const [state, actions] = useGameStore(remoteGameKey(options), options, createRemoteGameStore)
  const { view, round } = state
  const words = useWords<RemoteLabels>(remoteLabels, { ...options, amount: view?.puzzle.amount })
  const focus = useFocus(round ? focusTargetIn(round) : 'guess', round?.event)
  const game = useGame(round, actions, words, focus)
  const closed = view?.closed ? 'game-closed' : null
  const hosted = {
    ...onlineStatus(state, state.failure ?? state.refusal ?? closed, (code) =>
      remoteProblemText(code, words),
    ),
    game: game && closed ? { ...game, canGuess: false } : game,
    question: view?.puzzle.question?.trim() || null,
    picture: view?.puzzle.picture,
    restartable: !closed && !!view?.restartable,
    reward: view?.reward,
    rewardPending: !!view?.rewardPending,
  }
  return [hosted, words]
}
