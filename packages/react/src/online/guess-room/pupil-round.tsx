import type { Game } from '@core/round/types'
import type { ReactElement, ReactNode } from 'react'
import { Feedback } from '../../components/feedback/feedback'
import { GuessHistory } from '../../components/guess-history/guess-history'
import { GuessInput } from '../../components/guess-input/guess-input'
import { NumberLine } from '../../components/number-line/number-line'

interface PupilRoundProps {
  game: Game | null
  question: string | undefined
  /** What to wait for. It is a live region, so it stays mounted with or without a game. */
  children: ReactNode
}

/** A pupil's round. Its end leads with the result, then what to do next, then how it went. */
export function PupilRound({ game, question, children }: PupilRoundProps): ReactElement {
  const isPlaying = game?.status === 'playing'
  return (
    <div className="gg-game" data-status={game?.status}>
      {isPlaying && <NumberLine game={game} />}
      {isPlaying && <GuessInput game={game} label={question?.trim() || undefined} />}
      {game && <Feedback game={game} />}
      {children}
      {game && !isPlaying && <NumberLine game={game} />}
      {game && <GuessHistory game={game} />}
    </div>
  )
}
