import type { Labels } from '@core/language/en'

export type LoadLabels = (language: 'es' | 'ar') => Promise<Labels | undefined>

interface Translation {
  readonly language: string
  readonly labels?: Labels | undefined
}

export interface Translations {
  /** The words for a locale, or `undefined` while they load. */
  readonly find: (locale: string) => Translation | undefined
}

const ENGLISH: Translation = { language: 'en' }

/** Loads each language once, and only for a page that is in it. If that fails, English serves. */
export function createTranslations(load: LoadLabels, onLoad: () => void): Translations {
  const known = new Map<string, Translation | undefined>()
  return {
    find(locale) {
      const { language } = new Intl.Locale(locale)
      if (language !== 'es' && language !== 'ar') return ENGLISH
      if (!known.has(language)) {
        known.set(language, undefined)
        void load(language)
          .catch(() => undefined)
          .then((labels) => {
            known.set(language, labels ? { language, labels } : ENGLISH)
            onLoad()
          })
      }
      return known.get(language)
    },
  }
}
