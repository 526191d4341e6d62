'use client'

import { remoteLabels, type RemoteLabels } from '@core/language/labels/remote'
import type { RemoteGameOptions } from '@core/online/types'
import { forwardRef, type ReactNode } from 'react'
import { Feedback } from '../../components/feedback/feedback'
import { GuessHistory } from '../../components/guess-history/guess-history'
import { GuessInput } from '../../components/guess-input/guess-input'
import { RestartButton } from '../../components/restart-button/restart-button'
import { rootProps, withoutOptions, type RootProps } from '../../components/root'
import { useWords } from '../../hooks/use-words'
import { ConnectionNote } from '../connection-note'
import { useOnlineLabels } from '../use-online-labels'
import { useRemoteGame } from '../use-remote-game'

/** Props of `RemoteGame`: the options of `useRemoteGame`, and attributes for the root element. */
export interface RemoteGameProps extends RemoteGameOptions, RootProps {
  /** Shows what the server's `onEnd` returned. Without it, only a reward that is text is shown. */
  renderReward?: ((reward: unknown) => ReactNode) | undefined
}

const OPTIONS: Record<keyof RemoteGameOptions, true> = {
  server: true,
  name: true,
  headers: true,
  locale: true,
  labels: true,
  onGuess: true,
  onEnd: true,
  onRestart: true,
}

const textOnly = (reward: unknown): ReactNode => typeof reward === 'string' && reward

/** A finished game whose secret stays on the server: for a prize. */
export const RemoteGame = forwardRef<HTMLDivElement, RemoteGameProps>(function RemoteGame(
  { renderReward = textOnly, ...props },
  ref,
) {
  const hosted = useRemoteGame(props)
  const labels = useOnlineLabels(props.labels)
  const { say } = useWords<RemoteLabels>(remoteLabels, { ...props, labels })
  const { game, reward } = hosted
  return (
    <div
      {...rootProps('gg-game', withoutOptions(props, OPTIONS))}
      ref={ref}
      data-status={game?.status}
      data-connection={hosted.connection}
    >
      {game && <GuessInput game={game} label={hosted.question ?? undefined} />}
      {/* One row, since a live region stays mounted while it is empty. */}
      <div>
        <ConnectionNote {...hosted} connecting={say.connecting} />
        {game && <Feedback game={game} />}
        <div className="gg-reward" aria-live="polite">
          {hosted.rewardPending ? say.rewardPending : reward != null && renderReward(reward)}
        </div>
      </div>
      {game && hosted.restartable && <RestartButton game={game} />}
      {game && <GuessHistory game={game} />}
    </div>
  )
})
