import { parseWhole, writeAmount, type Amount } from 'react-guess-game/engine'
import { amountOf, PERCENT, PERCENT_SIGN, type Draft } from './draft'

const NUMBERS = ['min', 'max', 'secret', 'win', 'hot', 'warm'] as const

/** The draft for another locale, in which each number keeps the value that it was read as. */
export function translateDraft(draft: Draft, locale: string): Draft {
  if (draft.locale === locale) return draft
  const from = draft.locale || locale

  function translate(text: string, amount?: Amount): string {
    const [before, after] = [parseWhole(text, from, amount), parseWhole(text, locale, amount)]
    if (!before.ok || (after.ok && after.value === before.value)) return text
    const unit = amount === PERCENT ? 'percent' : undefined
    return writeAmount(before.value, locale, { decimals: amount?.decimals, unit, grouping: false })
  }

  const amount = amountOf({ ...draft, locale: from })
  const translated = { ...draft, locale, maxGuesses: translate(draft.maxGuesses) }
  for (const name of NUMBERS) {
    const isShare = ['win', 'hot', 'warm'].includes(name) && PERCENT_SIGN.test(draft[name])
    translated[name] = translate(draft[name], isShare ? PERCENT : amount)
  }
  return translated
}
