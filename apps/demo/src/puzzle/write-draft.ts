import type { Amount, Distance, Puzzle } from 'react-guess-game'
import { writeAmount } from 'react-guess-game/engine'
import { decimalsOfMoney, hasOwnDecimals, NEW_DRAFT, type Draft, type Kind } from './draft'

function kindOf({ currency, unit, grouping }: Amount): Kind {
  if (currency) return 'price'
  if (unit) return 'measure'
  return grouping === false ? 'year' : 'number'
}

/** The entries from which `readDraft` gives this puzzle back. */
export function writeDraft(puzzle: Puzzle, locale: string): Draft {
  const { amount = {}, closeness = {}, picture } = puzzle
  const { currency = NEW_DRAFT.currency, unit = NEW_DRAFT.unit, decimals = 0, suffix = '' } = amount
  const kind = kindOf(amount)
  const write = (value: number | undefined): string =>
    value === undefined ? '' : writeAmount(value, locale, { decimals, grouping: false })
  const writeDistance = (distance: Distance | undefined): string =>
    typeof distance === 'string'
      ? `${parseFloat(distance).toLocaleString(locale)}%`
      : write(distance)

  return {
    ...NEW_DRAFT,
    locale,
    question: puzzle.question ?? '',
    kind,
    currency,
    wholeMoney: kind === 'price' && decimals < decimalsOfMoney(currency)! ? 'yes' : '',
    unit,
    decimals: hasOwnDecimals({ kind, suffix }) ? String(decimals) : NEW_DRAFT.decimals,
    min: write(puzzle.min),
    max: write(puzzle.max),
    secret: write(puzzle.secret),
    maxGuesses: String(puzzle.maxGuesses ?? ''),
    win: writeDistance(closeness.win),
    hot: writeDistance(closeness.hot),
    warm: writeDistance(closeness.warm),
    suffix,
    picture: picture?.src ?? '',
    pictureAlt: picture?.alt ?? '',
  }
}
