import type { Labels } from '@core/language/en'
import { languages, type Language } from '@core/language/list'

export type LoadLabels = (code: string) => Promise<Labels | undefined>

interface Translation extends Language {
  readonly labels?: Labels | undefined
}

export interface Translations {
  /** The words for a locale, or `undefined` while they load. */
  readonly find: (locale: string) => Translation | undefined
}

const ENGLISH: Translation = languages[0]!

/** Loads each language once, and only for a page that is in it. If that fails, it uses English. */
export function createTranslations(load: LoadLabels, onLoad: () => void): Translations {
  const known = new Map<string, Translation | undefined>()
  return {
    find(locale) {
      const code = new Intl.Locale(locale).language
      const language = languages.find((listed) => listed.code === code)
      if (!language || language === ENGLISH) return ENGLISH
      if (!known.has(code)) {
        known.set(code, undefined)
        void load(code)
          .catch(() => undefined)
          .then((labels) => {
            known.set(code, labels ? { ...language, labels } : ENGLISH)
            onLoad()
          })
      }
      return known.get(code)
    },
  }
}
