import { createContext, use } from 'react'
import type { Format } from 'react-guess-game'
import type { Labels } from 'react-guess-game/locales'
import { readStored } from '../shell/use-stored'
import { firstScreenWords } from './en/first-screen'

// English needs no labels, since they are the library's default.
const english = { site: firstScreenWords, labels: undefined }

/** The site's languages, by their codes. */
export const LANGUAGES = {
  en: { name: 'English', dir: 'ltr', load: async () => english },
  es: { name: 'Español', dir: 'ltr', load: () => import('./es') },
  ar: { name: 'العربية', dir: 'rtl', load: () => import('./ar') },
}

/** The code of one of the site's languages. */
export type Language = keyof typeof LANGUAGES

/** What the first screen says. The other screens have `useWords`. */
export interface FirstWords {
  readonly language: Language
  readonly locale: string
  readonly format: Format
  readonly site: ReturnType<typeof firstScreenWords>
  readonly labels: Labels | undefined
}

const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGES, code)

/** The player's own choice, or else the first of the browser's languages that the site has. */
export const preferredLanguage = (): Language =>
  readStored<Language>('language', (code) => (isLanguage(code) ? code : null)) ??
  navigator.languages.map((tag) => tag.split('-')[0]!).find(isLanguage) ??
  'en'

/** Fetches a language. Every one but English comes whole. */
export async function loadWords(language: Language): Promise<FirstWords> {
  const { site, labels } = await LANGUAGES[language].load()
  // The region decides how numbers are written: 1,000 in Mexico is 1.000 in Spain.
  const regional = new RegExp(`^${language}-([A-Z]{2}|\\d{3})$`)
  const locale = navigator.languages.find((tag) => regional.test(tag)) ?? language
  const format: Format = (value, options) => value.toLocaleString(locale, options)
  return { language, locale, format, site: site(format), labels }
}

/** Holds the language in use. */
export const WordsContext = createContext<FirstWords | null>(null)

/** For a part of the first screen, which must not load the other screens' words. */
export const useFirstWords = (): FirstWords => use(WordsContext)!
