'use client'

import type { SpreadLabels } from '@core/language/labels/spread'
import type { LanguageProps } from '@core/language/words'
import { assertValid } from '@engine/assert'
import { spreadOf } from '@engine/spread'
import { forwardRef, useMemo } from 'react'
import type { RootProps } from '../../components/root'
import { SpreadChart } from './spread-chart'

/** Props of `GuessSpread`. Its numbers are whole: with `decimals: 2`, 1299 is 12.99. */
export interface GuessSpreadProps extends RootProps, LanguageProps<SpreadLabels> {
  /** Everybody's guesses, in any order. */
  guesses: readonly number[]
  /** The answer. */
  secret: number
  /** The player's own guess, which is one of `guesses`. */
  mine?: number | undefined
}

const isWhole = Number.isSafeInteger

/** How everybody's guesses fell along a number line, with the answer and the crowd's guess. */
export const GuessSpread = forwardRef<HTMLDivElement, GuessSpreadProps>(function GuessSpread(
  { guesses, secret, ...props },
  ref,
) {
  const { mine } = props
  const isList = Array.isArray(guesses) && guesses.every(isWhole)
  assertValid(isList, "GuessSpread's guesses prop", guesses, 'a list of whole numbers')
  assertValid(isWhole(secret), "GuessSpread's secret prop", secret, 'a whole number')
  assertValid(
    mine === undefined || isWhole(mine),
    "GuessSpread's mine prop",
    mine,
    'a whole number',
  )
  const spread = useMemo(() => spreadOf(guesses, secret), [guesses, secret])
  return <SpreadChart {...props} ref={ref} spread={spread} />
})
