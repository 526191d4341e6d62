import { defineElement } from './element'

export type { GuessGameElement } from './types'

defineElement(async (language) => {
  const [languages, { withOnlineWords }] = await Promise.all([
    language === 'es' ? import('@core/language/es') : import('@core/language/ar'),
    import('@core/language/online/index'),
  ])
  return withOnlineWords('es' in languages ? languages.es : languages.ar)
})
