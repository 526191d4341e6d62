import type { Amount } from 'react-guess-game/engine'

const CHOICES = {
  currency: Intl.supportedValuesOf('currency'),
  unit: 'millimeter centimeter meter kilometer inch foot mile gram kilogram ounce pound milliliter liter gallon second minute hour day year celsius fahrenheit percent kilometer-per-hour mile-per-hour'.split(
    ' ',
  ),
}

/** The part of an amount that says what is counted. */
export type Unit = Pick<Amount, 'currency' | 'unit' | 'suffix'>

const LONGEST_SUFFIX = 20
// Words or a sign. The only digit allowed is that of m2 or cm3, so "3 to 4" and "1e3" have no suffix.
const SUFFIX = /^(?![ex]\d)[\p{L}\p{Sc}\p{So}\u2030][^\p{Nd}]*(\p{L}[23])?$|^m[23]$/iu

const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\u066a/, '%')
    .replace(/\.$/, '')

function namesIn(tag: string, options: Intl.NumberFormatOptions, counts = [1]): string[] {
  const format = new Intl.NumberFormat(tag, options)
  return counts
    .flatMap((count) => format.formatToParts(count))
    .filter(({ type }) => type === 'currency' || type === 'unit')
    .map(({ value }) => keyOf(value))
}

/** The main language of the user's region, in which `$` is that region's own dollar or peso. */
function regionalTag(locale: string): string {
  const browsers = globalThis.navigator?.language ?? locale
  const region = new Intl.Locale(locale).region ?? new Intl.Locale(browsers).region
  return region ? `${new Intl.Locale(`und-${region}`).maximize().language}-${region}` : locale
}

function listUnits(locale: string): Map<string, Unit> {
  const units = new Map<string, Unit>()
  function add(names: string[], unit: Unit): void {
    for (const name of names) if (!units.has(name)) units.set(name, unit)
  }
  for (const tag of new Set([locale, 'en'])) {
    for (const unit of CHOICES.unit) {
      add(namesIn(tag, { style: 'unit', unit }, [1, 5]), { unit })
      // "Pounds" may be money or weight, so it stays a suffix, as written.
      if (unit === 'pound') continue
      add(namesIn(tag, { style: 'unit', unit, unitDisplay: 'long' }, [1, 5, 11, 100]), { unit })
    }
  }
  for (const tag of new Set([regionalTag(locale), locale, 'en', 'en-GB'])) {
    for (const currency of CHOICES.currency) {
      add([...namesIn(tag, { style: 'currency', currency }), currency], { currency })
    }
  }
  return units
}

// Asking `Intl` for every name is slow, so each list is made once.
const unitsByLocales = new Map<string, Map<string, Unit>>()

/** Reads a name such as `£`, `kg` or `sweets`. Gives `{}` for no text, and `null` for what is no name. */
export function readUnit(text: string, locale: string): Unit | null {
  if (!text) return {}
  const locales = `${locale} ${regionalTag(locale)}`
  const units = unitsByLocales.get(locales) ?? listUnits(locale)
  unitsByLocales.set(locales, units)
  const key = keyOf(text)
  // "KG" is "kg", but "M" is more likely a million than a metre.
  const known = units.get(key) ?? (key.length > 1 ? units.get(key.toLowerCase()) : undefined)
  if (known) return known
  return text.length <= LONGEST_SUFFIX && SUFFIX.test(text) ? { suffix: text } : null
}

/** Both as one, such as `$` with `billion`, or `null` where they disagree. */
export function joinUnits(first: Unit, second: Unit): Unit | null {
  const differs = (member: keyof Unit): boolean =>
    !!first[member] &&
    !!second[member] &&
    first[member].toLowerCase() !== second[member].toLowerCase()
  const joined = { ...second, ...first }
  const isMixed = joined.unit && (joined.currency || joined.suffix)
  return isMixed || differs('currency') || differs('unit') || differs('suffix') ? null : joined
}

/** The short name of one of `Intl`'s units, which `readUnit` reads back. */
export function unitName(unit: string | undefined, locale: string): string | undefined {
  if (!unit) return undefined
  const parts = new Intl.NumberFormat(locale, { style: 'unit', unit }).formatToParts(100)
  return parts.find(({ type }) => type === 'unit')?.value
}
