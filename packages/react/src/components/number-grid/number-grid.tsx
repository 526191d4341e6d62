'use client'

import type { HistoryLabels } from '@core/language/labels/game'
import { historyLabels } from '@core/language/labels/game'
import { gridLabels, type GridLabels } from '@core/language/labels/grid'
import type { LanguageProps } from '@core/language/words'
import { promptWithHint } from '@core/round/round-message'
import type { Game } from '@core/round/types'
import { assertValid } from '@engine/assert'
import { contains, countOf } from '@engine/range'
import { forwardRef, useId, useState, type KeyboardEvent, type ReactElement } from 'react'
import { NO_FORM } from '../../controls/button'
import { isDoubleClick } from '../../controls/double-press'
import { useControl } from '../../controls/focus'
import { internalsOf } from '../../hooks/internals'
import { useWords } from '../../hooks/use-words'
import { HeatKey } from '../guess-input/heat-key'
import { flag, rootProps, type RootProps } from '../root'
import { columnsFor, MOST_TILES, moveByKey, rowsOf } from './grid-layout'

/** Props of `NumberGrid`. */
export interface NumberGridProps extends RootProps, LanguageProps<GridLabels & HistoryLabels> {
  /** What `useGuessGame` returns, or a side of a duel. Its rules may hold up to 200 numbers. */
  game: Game
}

/** Every number as a button: a tap or Enter guesses it. It is one tab stop, and the arrows move. */
export const NumberGrid = forwardRef<HTMLDivElement, NumberGridProps>(function NumberGrid(
  { game, labels, locale, amount, ...props },
  ref,
) {
  const { words, focus, target } = internalsOf(game, 'NumberGrid')
  const { rules, range } = game
  const count = countOf(rules)
  assertValid(count <= MOST_TILES, "NumberGrid's count of numbers", count, `at most ${MOST_TILES}`)
  const own = { labels, locale, amount }
  const { say, write } = useWords<GridLabels>(gridLabels, own, words)
  const turnWords = useWords<HistoryLabels>(historyLabels, own, words).say
  const noteId = useId()
  const [register] = useControl<HTMLButtonElement>(focus, target)
  const [lastFocused, setLastFocused] = useState(rules.min)
  const tabStop = contains(rules, lastFocused) ? lastFocused : rules.min
  const columns = columnsFor(rules, Math.max(write(rules.min).length, write(rules.max).length))
  const turns = new Map(game.turns.map((turn) => [turn.guess, turn]))

  function handleKey(event: KeyboardEvent<HTMLButtonElement>, from: number): void {
    if (event.key === 'Enter' && event.repeat) event.preventDefault()
    const to = moveByKey(event, from, rules, columns)
    if (to === undefined || event.altKey || event.metaKey) return
    event.preventDefault()
    event.currentTarget.closest('table')!.querySelectorAll('button')[to - rules.min]?.focus()
  }

  function cell(value: number): ReactElement {
    const turn = turns.get(value)
    const isRuledOut = !turn && !contains(range, value)
    const states = [turn && turnWords[turn.verdict], turn?.heat && turnWords[turn.heat]]
    return (
      <td key={value}>
        <button
          ref={value === tabStop ? register : undefined}
          form={NO_FORM}
          className="gg-tile"
          tabIndex={value === tabStop ? 0 : -1}
          aria-label={[write(value), ...states, isRuledOut && say.ruledOut]
            .filter(Boolean)
            .join(', ')}
          aria-disabled={!game.canGuess || undefined}
          data-verdict={turn?.verdict}
          data-heat={turn?.heat}
          data-ruled-out={flag(isRuledOut)}
          data-hint={flag(value === game.hint)}
          data-secret={flag(value === game.secret)}
          onFocus={() => setLastFocused(value)}
          onKeyDown={(event) => handleKey(event, value)}
          onClick={(click) => {
            // A verdict may move the rows, so the second of two taps can land on another tile.
            if (isDoubleClick(click)) return
            // Safari does not focus a clicked button, and focus is handed on only from inside.
            click.currentTarget.focus()
            game.guess(value)
          }}
        >
          {write(value)}
        </button>
      </td>
    )
  }

  return (
    <div {...rootProps('gg-grid', props)} ref={ref} data-status={game.status}>
      <p className="gg-note" id={noteId} dir="auto">
        {promptWithHint(game, words)}
      </p>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA allows it */}
      <table role="grid" aria-label={say.grid} aria-describedby={noteId} dir="ltr">
        <tbody>
          {rowsOf(rules, columns).map((row) => (
            <tr key={row[0]}>{row.map(cell)}</tr>
          ))}
        </tbody>
      </table>
      <HeatKey closeness={game.closeness} words={words} />
    </div>
  )
})
