import type { Amount } from 'react-guess-game'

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

/** The form before anything is typed. */
export const NEW_DRAFT = {
  question: '',
  kind: 'number' as Kind,
  currency: 'USD',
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
  return isText && isOffered ? draft : null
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

/** A price has as many decimals as its money has. */
function amountOfKind(draft: Draft): Amount {
  const { kind, currency, unit } = draft
  const decimals = Number(draft.decimals) as Amount['decimals']
  if (kind === 'number') return hasOwnDecimals(draft) ? { decimals } : {}
  if (kind === 'year') return { grouping: false }
  if (kind === 'measure') return { unit, decimals }
  const money = new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions()
  return { currency, decimals: money.maximumFractionDigits as Amount['decimals'] }
}
