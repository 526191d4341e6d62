import { defineElement } from './element'

export type { GuessGameElement } from './types'

defineElement(async (language) =>
  language === 'es'
    ? (await import('@core/language/es')).es
    : (await import('@core/language/ar')).ar,
)
