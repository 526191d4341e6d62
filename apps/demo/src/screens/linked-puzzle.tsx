import type { ReactElement } from 'react'
import type { Result } from 'react-guess-game'
import { makePuzzleRoute, parsePuzzleQuery } from '../puzzle/puzzle-link'
import { PuzzleRound } from '../puzzle/puzzle-round'
import { isEmbedded } from '../shell/embedded'
import { Screen } from '../shell/screen'
import { useVisit } from '../shell/use-visit'
import { useWords } from '../words/language'
import { DeadEnd } from './dead-end'

// Any site may frame a puzzle, and the result tells it nothing that its own link does not hold.
const tellParent = (result: Result): void => parent.postMessage({ type: 'gg-end', result }, '*')

/** The puzzle that somebody made, as a screen or alone in a frame. */
export function LinkedPuzzle(): ReactElement {
  const words = useWords().site.puzzle
  const visit = useVisit()
  const puzzle = parsePuzzleQuery(visit.query)

  if (isEmbedded(visit)) {
    return (
      <main className="screen" data-variant="embedded">
        <h1>{words.title}</h1>
        {typeof puzzle === 'string' ? (
          <p className="problem">{words[puzzle]}</p>
        ) : (
          <PuzzleRound puzzle={puzzle} storageKey={makePuzzleRoute(puzzle)} onEnd={tellParent} />
        )}
      </main>
    )
  }
  if (typeof puzzle === 'string') return <DeadEnd cause={words[puzzle]} />
  return (
    <Screen title={words.title} intro={words.intro}>
      <PuzzleRound puzzle={puzzle} storageKey={makePuzzleRoute(puzzle)} next="make" />
    </Screen>
  )
}
