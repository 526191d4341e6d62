import type { ReactElement, ReactNode } from 'react'
import {
  Feedback,
  GameReview,
  GuessHistory,
  GuessInput,
  NumberLine,
  PredictionInput,
  RestartButton,
} from 'react-guess-game'
import { Challenge } from '../share/challenge'
import { Checkbox } from '../shell/checkbox'
import { focusAfter } from '../shell/focus-after'
import { goTo } from '../shell/history'
import { useWords } from '../words/language'
import { NotSaved } from './not-saved'
import { useRecordBook } from './records'
import type { Solo } from './use-solo'

interface SoloRoundProps {
  solo: Solo
  /** The game's own route, if it has one secret for everyone. */
  route?: string
  /** What the screen adds below "Play again". */
  children?: ReactNode
}

/** The layout of every one-player game. */
export function SoloRound({ solo, route, children }: SoloRoundProps): ReactElement {
  const { game, board, isRecord, assist, setAssist } = solo
  const { site } = useWords()
  const best = useRecordBook().boards.get(board ?? '')?.best
  const isPlaying = game.status === 'playing'

  return (
    <div className="gg-game round" data-status={game.status}>
      <NumberLine game={game} />
      <GuessInput game={game} />
      <Feedback game={game} note={isRecord ? site.play.newRecord : undefined} />
      {route === undefined ? (
        <RestartButton game={game} />
      ) : (
        // With one secret there is nothing to play again.
        <RestartButton
          game={game}
          onClick={(event) => {
            event.preventDefault()
            goTo('/menu')
          }}
        >
          {site.play.anotherGame}
        </RestartButton>
      )}
      {!isPlaying && board && <NotSaved />}
      {children}
      <GuessHistory game={game} />
      <GameReview game={game} />

      <div className="extras">
        {isPlaying && (
          <div className="row">
            <Checkbox
              label={site.play.assist}
              checked={assist}
              onChange={({ target }) => setAssist(target.checked)}
            />
            <button
              type="button"
              className="bare"
              onClick={() => focusAfter(game.giveUp, '.gg-restart')}
            >
              {site.play.giveUp}
            </button>
          </div>
        )}
        {isPlaying && !game.turns.length && (
          <details>
            <summary>{site.play.predict}</summary>
            <PredictionInput game={game} />
          </details>
        )}
        <Challenge rules={game.rules} route={route} />
        {best && <p className="muted">{site.play.record(best)}</p>}
      </div>
    </div>
  )
}
