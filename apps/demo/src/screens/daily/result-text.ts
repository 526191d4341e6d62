import type { Result } from 'react-guess-game'
import { reviewRound } from 'react-guess-game/engine'
import { linkTo } from '../../share/game-link'
import type { Words } from '../../words/language'
import { writeDate } from './calendar'

const SIGNS = { best: '⭐', good: '🟢', poor: '🔶', wasted: '❌' }

/** Grades only: the directions of the verdicts alone would give the number away. */
export function resultText(date: string, result: Result, words: Words): string {
  const { site, labels, locale, format } = words
  const grades = reviewRound(result).map(({ grade }) => grade)
  const score = result.status === 'won' ? format(grades.length) : 'X'
  return [
    `${site.name}, ${writeDate(date, locale)}: ${score}/${format(result.rules.maxGuesses!)}`,
    grades.map((grade) => `${SIGNS[grade]} ${labels[`${grade}Grade`]}`).join(' '),
    result.assisted && site.daily.withHints,
    linkTo(`/daily/${date}`),
  ]
    .filter(Boolean)
    .join('\n')
}
