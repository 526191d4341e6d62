import type { ReactElement } from 'react'
import {
  Feedback,
  GuessHistory,
  GuessInput,
  NumberLine,
  RestartButton,
  useGuessGame,
  type GuessGameOptions,
  type Puzzle,
} from 'react-guess-game'
import { useWords } from '../words/language'

interface PuzzleRoundProps extends Pick<GuessGameOptions, 'storageKey' | 'onEnd'> {
  puzzle: Puzzle
  /** Offers "Play again", for the maker who tries it out. */
  restartable?: boolean
}

/** A puzzle in play. */
export function PuzzleRound({ puzzle, restartable, ...options }: PuzzleRoundProps): ReactElement {
  const { labels, locale } = useWords()
  const game = useGuessGame({ ...puzzle, ...options, labels, locale })
  return (
    <div className="gg-game round puzzle" data-status={game.status}>
      {game.result ? (
        puzzle.question && <p className="outcome question">{puzzle.question}</p>
      ) : (
        <>
          <NumberLine game={game} />
          <GuessInput game={game} label={puzzle.question || undefined} />
        </>
      )}
      <Feedback game={game} />
      {restartable && <RestartButton game={game} />}
      {game.result && <NumberLine game={game} className="revealed" />}
      <GuessHistory game={game} />
    </div>
  )
}
