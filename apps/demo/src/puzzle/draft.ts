import currencies from 'country-to-currency'
import { parseWhole, type Amount } from 'react-guess-game/engine'

/** Each kind of amount, with the range that it starts from. */
export const KINDS = {
  number: { min: '1', max: '100' },
  price: { min: '0', max: '100' },
  measure: { min: '0', max: '100' },
  year: { min: '1900', max: '2030' },
}

/** What people guess: a number, a price, a measure or a year. */
export type Kind = keyof typeof KINDS

/** The choices in the form's lists. */
export const CHOICES = {
  currency: Intl.supportedValuesOf('currency'),
  unit: [
    ...['millimeter', 'centimeter', 'meter', 'kilometer', 'inch', 'foot', 'mile'],
    ...['gram', 'kilogram', 'ounce', 'pound', 'milliliter', 'liter', 'gallon'],
    ...['second', 'minute', 'hour', 'day', 'year', 'celsius', 'fahrenheit', 'percent'],
    ...['kilometer-per-hour', 'mile-per-hour'],
  ],
  decimals: ['0', '1', '2', '3'],
}

/** Also the Arabic and the wide one. */
export const PERCENT_SIGN = /[%\u066a\uff05]/
/** How a share of the answer is read. */
export const PERCENT: Amount = { unit: 'percent', decimals: 2 }

/** The money of the browser's region. */
function localCurrency(): string {
  const { region } = new Intl.Locale(globalThis.navigator?.language ?? 'en').maximize()
  const currency = currencies[region as keyof typeof currencies]
  return CHOICES.currency.includes(currency) ? currency : 'USD'
}

/** The form before anything is typed. */
export const NEW_DRAFT = {
  question: '',
  kind: 'number' as Kind,
  currency: localCurrency(),
  /** `'yes'` for a price with no cents. */
  wholeMoney: '',
  unit: 'kilogram',
  decimals: '0',
  ...KINDS.number,
  secret: '',
  maxGuesses: '7',
  win: '',
  hot: '',
  warm: '',
  suffix: '',
  picture: '',
  pictureAlt: '',
  /** `'yes'` if a player may try again. */
  restartable: '',
  /** The one that the numbers were typed in, or empty for the page's own. */
  locale: '',
}

/** The form's entries as they were typed, right or wrong. */
export type Draft = typeof NEW_DRAFT

/** A stored draft, if the form can show it. */
export function reviveDraft(stored: Draft): Draft | null {
  const draft = { ...NEW_DRAFT, ...stored }
  const isText = Object.values(draft).every((entry) => typeof entry === 'string')
  const isOffered = Object.entries({ ...CHOICES, kind: Object.keys(KINDS) }).every(
    ([name, choices]) => choices.includes(draft[name as keyof Draft]),
  )
  const isLocale = !draft.locale || /^[a-z]{2}(-[A-Z]{2}|-\d{3})?$/.test(draft.locale)
  return isText && isOffered && isLocale ? draft : null
}

/** The draft with another kind of amount. A range that the maker typed stays. */
export function withKind(draft: Draft, kind: Kind): Draft {
  const { min, max } = KINDS[draft.kind]
  const isUntouched = draft.min === min && draft.max === max
  return { ...draft, ...(isUntouched && KINDS[kind]), kind }
}

/** Whether the maker chooses the decimals: for a measure, and for a number such as "8.2 billion". */
export const hasOwnDecimals = ({ kind, suffix }: Pick<Draft, 'kind' | 'suffix'>): boolean =>
  kind === 'measure' || (kind === 'number' && !!suffix.trim())

/** What the draft's numbers stand for. */
export function amountOf(draft: Draft): Amount {
  const suffix = draft.suffix.trim()
  return { ...amountOfKind(draft), ...(suffix && { suffix }) }
}

/** How many decimals a currency's prices usually have. */
export function decimalsOfMoney(currency: string): Amount['decimals'] {
  const money = new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions()
  return money.maximumFractionDigits as Amount['decimals']
}

/** The decimals that were chosen, or more if the answer was typed with more. */
function withAnswersDecimals(draft: Draft, amount: Amount): Amount {
  const choices = ([0, 1, 2, 3] as const).slice(Number(draft.decimals))
  const suffix = draft.suffix.trim()
  const readWith = (decimals: Amount['decimals']): ReturnType<typeof parseWhole> =>
    parseWhole(draft.secret, draft.locale || undefined, { ...amount, suffix, decimals })
  const finest = readWith(3)
  // An answer with too many is told how many it may have, and not that it must be whole.
  if (!finest.ok && finest.code === 'not-whole') return { ...amount, decimals: 3 }
  return { ...amount, decimals: choices.find((each) => readWith(each).ok) ?? choices[0] }
}

function amountOfKind(draft: Draft): Amount {
  const { kind, currency, unit } = draft
  if (kind === 'number') return hasOwnDecimals(draft) ? withAnswersDecimals(draft, {}) : {}
  if (kind === 'year') return { grouping: false }
  if (kind === 'measure') return withAnswersDecimals(draft, { unit })
  return { currency, decimals: draft.wholeMoney ? 0 : decimalsOfMoney(currency) }
}
