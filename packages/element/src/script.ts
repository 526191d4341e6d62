import type { Labels } from '@core/language/en'
import { defineElement } from './element'

// There is no current script if a page loads this file as a module.
const { src, nonce = '' } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>

// A language is a classic script beside this one, since `import()` does not work from `file://`.
defineElement(
  (code) =>
    new Promise((resolve, reject) => {
      const script: HTMLScriptElement & { labels?: Labels } = document.createElement('script')
      script.src = new URL(`guess-game.${code}.js`, src).href
      script.nonce = nonce
      script.onload = () => resolve(script.labels)
      script.onerror = reject
      document.head.append(script)
    }),
)
