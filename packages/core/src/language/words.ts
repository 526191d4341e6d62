import { demand } from '@engine/demand'

/** Writes a number in the locale in use. */
export type Format = (value: number, options?: Intl.NumberFormatOptions) => string

/** A label that names a value. It gets the raw value, so plurals and word order are its own. */
export type Label<Value> = (value: Value, format: Format) => string

/** Any of the labels. A string serves for one that would name a value. */
export type SomeLabels<Labels> = { [Name in keyof Labels]?: Labels[Name] | string | undefined }

/** The language of a hook or a component. */
export interface LanguageProps<Labels> {
  /** A language tag for reading and writing numbers. By default the game's, or else `'en'`. */
  locale?: string | undefined
  /** Words to use in place of the English ones: a few, or a language from `react-guess-game/locales`. */
  labels?: SomeLabels<Labels> | undefined
}

/** How numbers are written. */
export interface Writing {
  readonly locale: string
  readonly format: Format
}

type Ready<Given> = Given extends Label<infer Value> ? (value: Value) => string : string

/** A feature's labels in the language in use, ready to call with a value alone. */
export interface Words<Labels> extends Writing {
  readonly say: { readonly [Name in keyof Labels]-?: Ready<NonNullable<Labels[Name]>> }
  /** The labels that the site gave, which the components of a game inherit. */
  readonly given: object | undefined
}

function isLocale(locale: string): boolean {
  try {
    return !!new Intl.Locale(locale)
  } catch {
    return false
  }
}

/** With `isPlain`, numbers get plain digits, which a server and a browser print alike. */
export function createWriting(locale = 'en', hasOwnLabels = false, isPlain = false): Writing {
  demand(isLocale(locale), 'locale', locale, 'a language tag such as "en-US"')
  const format: Format = (value, options) => {
    // A site's own words may run right to left, where an unmarked minus lands after the digits.
    const mark = value < 0 && hasOwnLabels ? '\u200e' : ''
    if (isPlain) return mark + value.toLocaleString('en', { ...options, useGrouping: false })
    return mark + value.toLocaleString(locale, options)
  }
  return { locale, format }
}

/** A feature's words: the site's labels, then those that it inherits, then English. */
export function createWords<Labels extends object>(
  english: Required<Labels>,
  { labels, locale }: LanguageProps<Labels>,
  writing: Writing = createWriting(locale, !!labels),
  inherited?: SomeLabels<Labels>,
): Words<Labels> {
  const say: Record<string, unknown> = {}
  for (const name in english) {
    const label: unknown = labels?.[name] ?? inherited?.[name] ?? english[name]
    const call = (value: unknown): unknown =>
      typeof label === 'function' ? label(value, writing.format) : label
    say[name] = typeof english[name] === 'function' ? call : label
  }
  return { ...writing, say: say as Words<Labels>['say'], given: labels }
}
