import { join } from 'node:path'
import { inTemp } from './install'
import { REACTS, test } from './vite-site'

/** A file of the installed package's build. */
export const built = (name: string) =>
  join(inTemp(`react-${REACTS[1]}`), 'node_modules/react-guess-game/dist', name)

export const SCRIPT = '<script src="/assets/guess-game.js"></script>'

interface PageOptions {
  lang?: string
  head?: string
  /** A Content-Security-Policy. */
  policy?: string
}

/** A whole page. It names no charset, so every test of the element does without one. */
export const pageOf = (body: string, { lang = 'en', head = SCRIPT }: PageOptions = {}) =>
  `<!doctype html><html lang="${lang}"><title>A host</title>${head}<main>${body}</main></html>`

interface Fixtures {
  /** Opens a plain HTML page, which has the package's scripts in `/assets`. */
  openHtml: (body: string, options?: PageOptions) => Promise<void>
}

export const elementTest = test.extend<Fixtures>({
  openHtml: ({ page }, use) =>
    use(async (body, options = {}) => {
      const headers = options.policy ? { 'Content-Security-Policy': options.policy } : undefined
      await page.context().route('http://localhost/**', (route) => {
        const [, script] = route.request().url().split('/assets/')
        return script
          ? route.fulfill({ path: built(script) })
          : route.fulfill({ contentType: 'text/html', headers, body: pageOf(body, options) })
      })
      await page.goto('http://localhost/')
    }),
})

/** Runs in the page: sets each attribute, or removes it for `null`. */
export function setAttributes(element: Element, attributes: Record<string, string | null>) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name)
    else element.setAttribute(name, value)
  }
}
