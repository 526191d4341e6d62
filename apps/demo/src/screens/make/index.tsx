import type { ReactElement } from 'react'
import { PuzzleForm } from '../../puzzle/puzzle-form'
import { PuzzleRound } from '../../puzzle/puzzle-round'
import { usePuzzleForm } from '../../puzzle/use-puzzle-form'
import { Screen } from '../../shell/screen'
import { useWords } from '../../words/language'
import { WaysToShare } from './ways-to-share'

/** Makes a puzzle beside a preview that can be played. */
export function Make(): ReactElement {
  const { make, puzzleForm } = useWords().site
  const form = usePuzzleForm('make')
  const { puzzle, problems } = form
  const [firstWrong] = Object.keys(problems) as Exclude<keyof typeof problems, 'kind'>[]
  const toDo = (
    <p className="muted">{firstWrong ? make.fix(puzzleForm[firstWrong]) : make.needsAnswer}</p>
  )

  return (
    <Screen title={make.title} intro={make.intro} variant="wide">
      <div className="columns">
        <PuzzleForm form={form} />
        <section className="preview" aria-labelledby="preview">
          <h2 id="preview">{make.preview}</h2>
          {puzzle ? <PuzzleRound puzzle={puzzle} next="restart" /> : toDo}
        </section>
      </div>
      <section className="settings ways-to-share" aria-labelledby="ways-to-share">
        <h2 id="ways-to-share">{make.share}</h2>
        {puzzle?.secret === undefined ? toDo : <WaysToShare puzzle={puzzle} />}
      </section>
    </Screen>
  )
}
