import { createContext, use } from 'react'
import type { Format } from 'react-guess-game'
import type { Labels } from 'react-guess-game/locales'
import { readStored } from '../shell/use-stored'
import * as english from './en'

export const LANGUAGES = {
  en: { name: 'English', dir: 'ltr', load: async () => english },
  es: { name: 'Español', dir: 'ltr', load: () => import('./es') },
  ar: { name: 'العربية', dir: 'rtl', load: () => import('./ar') },
}

export type Language = keyof typeof LANGUAGES

export interface Words {
  readonly language: Language
  readonly locale: string
  readonly format: Format
  readonly site: english.SiteWords
  /** The library's words. */
  readonly labels: Labels
}

const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGES, code)

/** The player's own choice, or else the first of the browser's languages that the site has. */
export const preferredLanguage = (): Language =>
  readStored<Language>('language', (code) => (isLanguage(code) ? code : null)) ??
  navigator.languages.map((tag) => tag.split('-')[0]!).find(isLanguage) ??
  'en'

export async function loadWords(language: Language): Promise<Words> {
  const { site, labels } = await LANGUAGES[language].load()
  // The region decides how numbers are written: 1,000 in Mexico is 1.000 in Spain.
  const regional = new RegExp(`^${language}-([A-Z]{2}|\\d{3})$`)
  const locale = navigator.languages.find((tag) => regional.test(tag)) ?? language
  const format: Format = (value, options) => value.toLocaleString(locale, options)
  return { language, locale, format, site: site(format), labels }
}

export const WordsContext = createContext<Words | null>(null)

export const useWords = (): Words => use(WordsContext)!
