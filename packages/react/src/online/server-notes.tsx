import type { RemoteLabels } from '@core/language/labels/remote'
import type { Words } from '@core/language/words'
import type { HostedRound } from '@core/online/types'
import type { ReactElement, ReactNode } from 'react'
import { ConnectionNote } from './connection-note'

interface ServerNotesProps {
  hosted: HostedRound
  words: Words<RemoteLabels>
  renderReward?: ((reward: unknown) => ReactNode) | undefined
  /** What goes between the connection's note and the reward. */
  children?: ReactNode
}

const textOnly = (reward: unknown): ReactNode => typeof reward === 'string' && reward

/** A hosted game's connection and reward. One wrapper holds both, so empty ones add no grid gap. */
export function ServerNotes(props: ServerNotesProps): ReactElement {
  const { hosted, words, renderReward = textOnly, children } = props
  const { reward, rewardPending } = hosted
  return (
    <div>
      <ConnectionNote {...hosted} connecting={words.say.connecting} />
      {children}
      <div className="gg-reward" aria-live="polite">
        {rewardPending ? words.say.rewardPending : reward != null && renderReward(reward)}
      </div>
    </div>
  )
}
