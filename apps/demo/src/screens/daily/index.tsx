import { useState, type ReactElement } from 'react'
import { Link } from 'wouter'
import { useRecordBook } from '../../play/records'
import { SoloRound } from '../../play/solo-round'
import { useSolo } from '../../play/use-solo'
import { ShareText } from '../../share/share-text'
import { Screen } from '../../shell/screen'
import { useWords } from '../../words/language'
import { DeadEnd } from '../dead-end'
import { dayBefore, isDate, streakOf, useToday, writeDate } from './calendar'
import { puzzleOptions, RULES } from './puzzle-options'
import { resultText } from './result-text'
import { Unfinished } from './unfinished'

interface DailyProps {
  /** The date that the link names. Without one, today's puzzle. */
  linked?: string
}

export function Daily({ linked }: DailyProps): ReactElement {
  const { site } = useWords()
  return linked && !isDate(linked) ? (
    <DeadEnd cause={site.daily.badDate} />
  ) : (
    <Puzzle linked={linked} />
  )
}

function Puzzle({ linked }: DailyProps): ReactElement {
  const words = useWords()
  const { site, locale } = words
  const today = useToday()
  const [shown, show] = useState({ date: linked ?? today, asOf: today })
  const { date } = shown
  const solo = useSolo({ ...puzzleOptions(date), board: 'daily', resultId: date })
  const { turns, result } = solo.game
  const streak = streakOf(useRecordBook().boards.get('daily'), today)

  // Midnight brings the new puzzle, but never in the middle of a round.
  if (shown.asOf !== today) {
    const stays = linked || (turns.length > 0 && !result)
    show({ date: stays ? date : today, asOf: today })
  }

  return (
    <Screen
      title={site.daily.title}
      intro={`${site.rules(RULES)} ${site.daily.intro(writeDate(date, locale))}`}
    >
      <SoloRound solo={solo} route={`/daily/${date}`}>
        {streak > 0 && <p className="outcome">{site.daily.streak(streak)}</p>}
        {date === today && <Unfinished yesterday={dayBefore(today)} />}
        {result && date !== today && (
          <Link href={`/daily/${today}`} className="button">
            {site.daily.today}
          </Link>
        )}
        {result && <ShareText label={site.daily.result} text={resultText(date, result, words)} />}
      </SoloRound>
    </Screen>
  )
}
