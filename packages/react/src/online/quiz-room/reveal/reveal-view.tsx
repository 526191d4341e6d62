import { wordsFor } from '@core/online/quiz/question-words'
import { crowdText, isFinished, resultText, winnersText } from '@core/online/quiz/room-text'
import type { AskedQuestion, Reveal } from '@engine/modes/quiz/protocol'
import type { ReactElement } from 'react'
import { SpreadChart } from '../../../quiz/guess-spread/spread-chart'
import { QuestionView } from '../question-view'
import type { ScreenProps } from '../screen'
import { LeadersTable } from './leaders-table'

type RevealViewProps = ScreenProps & { asked: AskedQuestion }

const line = (className: string, text: string | undefined): ReactElement | null =>
  text ? (
    <p className={className} dir="auto">
      {text}
    </p>
  ) : null

function Results({
  asked,
  reveal,
  room,
  words,
}: RevealViewProps & { reveal: Reveal }): ReactElement {
  const { say, format, write, locale, amount, given } = wordsFor(asked.question, words)
  const { spread, closest } = reveal
  const { standings } = room
  const [headline, remark] = resultText(asked, reveal, words)
  const points = [
    say.pointsHeading,
    (row: { points: number }): string => format(row.points),
  ] as const
  return (
    <>
      <div className="gg-reveal-main">
        {room.role === 'player' && (
          <p className="gg-own-result" dir="auto">
            <strong className="gg-headline">{headline}</strong> {remark}
          </p>
        )}
        {spread.count > 0 && (
          <SpreadChart
            spread={spread}
            mine={closest.mine?.guess}
            amount={amount}
            locale={locale}
            labels={given}
          />
        )}
        {line('gg-crowd', crowdText(asked, reveal, words))}
        {line('gg-explanation', reveal.explanation)}
      </div>
      <div className="gg-reveal-tables">
        {line('gg-winners', winnersText(room, words))}
        {closest.first.length ? (
          <LeadersTable
            className="gg-closest"
            caption={say.closestTable}
            leaders={closest}
            columns={[
              [say.guessHeading, ({ guess }) => write(guess)],
              [say.distanceHeading, ({ distance }) => write(distance)],
              points,
            ]}
            words={words}
          />
        ) : (
          line('gg-room-status', spread.count ? say.allWentOver : say.nobodyGuessed)
        )}
        {!!standings?.first.length && (
          <LeadersTable
            className="gg-standings"
            caption={isFinished(room) ? say.finalStandingsTable : say.standingsTable}
            leaders={standings}
            columns={[points]}
            words={words}
          />
        )}
      </div>
    </>
  )
}

/** A question whose answer is out, on the board or a phone. The results may arrive after the answer. */
export function RevealView(props: RevealViewProps): ReactElement {
  const { asked, room, words } = props
  return (
    <div className="gg-reveal">
      <QuestionView {...props} />
      {line(
        'gg-reveal-answer',
        wordsFor(asked.question, words).say.answerIs(asked.question.secret!),
      )}
      {room.reveal && <Results {...props} reveal={room.reveal} />}
    </div>
  )
}
