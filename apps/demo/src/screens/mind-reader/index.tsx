import type { ReactElement } from 'react'
import { GuessHistory, NumberLine, type Rules } from 'react-guess-game'
import { levels, worstCase } from 'react-guess-game/engine'
import { focusAfter } from '../../shell/focus-after'
import { Screen } from '../../shell/screen'
import type { SiteWords } from '../../words/en'
import { useWords } from '../../words/language'
import { useMindReader, type Conflict } from './use-mind-reader'

const ANSWERS = ['high', 'correct', 'low'] as const

function causeOf(
  { verdict, earlier }: Conflict,
  rules: Rules,
  words: SiteWords['mindReader'],
): string {
  if (earlier) return words[earlier.verdict === 'low' ? 'saidHigher' : 'saidLower'](earlier.guess)
  return verdict === 'low' ? words.highest(rules.max) : words.lowest(rules.min)
}

export function MindReader(): ReactElement {
  const { site, labels, locale } = useWords()
  const words = site.mindReader
  const { round, guess, isFound, conflict, presses, answer, takeBack, start } = useMindReader()
  const { rules, turns } = round
  const isFresh = !turns.length

  return (
    <Screen title={words.title} intro={words.intro(rules, worstCase(rules.max - rules.min + 1))}>
      <div className="gg-game round">
        <NumberLine game={round} labels={labels} locale={locale} />
        <div role="status" className="question">
          <p key={presses}>
            <strong>{isFound ? words.found(guess) : words.question(guess)}</strong>{' '}
            <span className={conflict ? 'problem' : undefined}>
              {conflict
                ? `${words.noneLeft} ${causeOf(conflict, rules, words)}`
                : isFound && words.took(turns.length)}
            </span>
          </p>
        </div>
        {/* These stay mounted at the end, so focus has somewhere to be. Lower is on the line's left. */}
        <div className="answers" dir="ltr">
          {ANSWERS.map((verdict) => (
            <button
              key={verdict}
              type="button"
              className="button"
              data-verdict={verdict}
              aria-disabled={isFound}
              onClick={() => answer(verdict)}
            >
              {words.answers[verdict]}
            </button>
          ))}
        </div>
        <div className="row">
          <button
            type="button"
            className="button"
            data-repeats
            aria-disabled={isFresh}
            onClick={takeBack}
          >
            {words.undo}
          </button>
          {isFresh ? (
            <select
              aria-label={words.range}
              value={rules.max}
              onChange={({ target }) => start({ ...rules, max: Number(target.value) })}
            >
              {Object.values(levels).map((level) => (
                <option key={level.max} value={level.max}>
                  {site.range(level)}
                </option>
              ))}
            </select>
          ) : (
            <button
              type="button"
              className={isFound ? 'button primary' : 'button'}
              onClick={() => focusAfter(() => start(rules), '.answers button')}
            >
              {isFound ? labels.restartButton : words.startOver}
            </button>
          )}
        </div>
        <GuessHistory game={round} labels={labels} locale={locale} />
      </div>
    </Screen>
  )
}
