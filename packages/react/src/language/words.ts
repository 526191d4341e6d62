import { demand } from '@engine/demand'
import { useMemo, useSyncExternalStore } from 'react'

/** Writes a number in the locale in use. */
export type Format = (value: number, options?: Intl.NumberFormatOptions) => string

/** A label that names a value. It gets the raw value, so plurals and word order are its own. */
export type Label<Value> = (value: Value, format: Format) => string

/** The language of a hook or a component. */
export interface LanguageProps<Labels> {
  /** A language tag for reading and writing numbers. By default the game's, or else `'en'`. */
  locale?: string
  /** Words to use in place of the English ones: a few, or a language from `react-guess-game/locales`. */
  labels?: Partial<Labels>
}

export interface Words<Labels> {
  readonly labels: Labels
  readonly locale: string
  readonly format: Format
}

const subscribeToNothing = () => (): void => {}

function isLocale(locale: string): boolean {
  try {
    return !!new Intl.Locale(locale)
  } catch {
    return false
  }
}

function useFormat(locale: string, hasOwnLabels: boolean): Format {
  // Servers and browsers print many locales differently, so until hydration those get plain digits.
  const agreed = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => locale === 'en',
  )
  return useMemo(() => {
    demand(isLocale(locale), 'locale', locale, 'a language tag such as "en-US"')
    return (value, options) =>
      // A site's own words may run right to left, where an unmarked minus lands after the digits.
      (value < 0 && hasOwnLabels ? '\u200e' : '') +
      (agreed
        ? value.toLocaleString(locale, options)
        : value.toLocaleString('en', { ...options, useGrouping: false }))
  }, [agreed, locale, hasOwnLabels])
}

/** A feature's words: its own props, then its game's words, then English. */
export function useWords<Labels extends object>(
  english: Labels,
  { labels, locale: ownLocale }: LanguageProps<Labels>,
  inherited?: Words<object>,
): Words<Labels> {
  const locale = ownLocale ?? inherited?.locale ?? 'en'
  const ownFormat = useFormat(locale, !!labels)
  const format = inherited && !labels && !ownLocale ? inherited.format : ownFormat
  return useMemo(() => {
    const given = Object.entries(labels ?? {}).filter(([, label]) => label !== undefined)
    return {
      labels: { ...english, ...inherited?.labels, ...Object.fromEntries(given) },
      locale,
      format,
    }
  }, [english, inherited, labels, locale, format])
}
