import { expect, type Page, type Route } from '@playwright/test'
import { test as base } from './clean-console'
import { inTemp } from './install'
import { serve } from './processes'

export const REACTS = ['18.2.0', '19.3.1'] as const

/** The files of `projects/vite/src/jobs`. */
export const JOBS = ['dollars', 'euros', 'year', 'lesson', 'trick'] as const
type Job = (typeof JOBS)[number]

/** One page of `projects/vite`. */
export interface Scene {
  /** The props of `GuessGame`, or of the layout. */
  game?: object
  layout?:
    | Job
    | 'alone'
    | 'everything'
    | 'form'
    | 'pair'
    | 'hebrew'
    | 'parts'
    | 'duel'
    | 'arabicDuel'
    | 'mui'
    | 'remote'
    | 'element'
    | 'quiz'
    | 'spread'
  /** `vue` and `vue-first` show a Vue app in place of the layout. */
  script?: 'game' | 'vue' | 'vue-first'
  lang?: string
  render?: 'client' | 'server' | 'shadow'
  /** Stylesheets in load order. The package's own is `game`. */
  styles?: ('game' | 'tailwind' | 'tailwind3' | 'layered' | 'brand' | 'light' | 'dark')[]
  dir?: 'ltr' | 'rtl'
  /** Sends a Content-Security-Policy that allows only the site's own files. */
  strict?: boolean
  react?: (typeof REACTS)[number]
}

/** Waits until React has taken over the page. */
export const ready = (page: Page) => expect(page.locator('html')).toHaveAttribute('data-ready')

/** Opens a page with its script held back. The function returned lets React take over. */
export async function openUnhydrated(page: Page, url: string) {
  const script = new Promise<Route>((hold) => page.route('**/game.js', hold))
  await page.goto(url, { waitUntil: 'commit' })
  return async function hydrate() {
    await (await script).continue()
    await ready(page)
  }
}

interface Fixtures {
  urlOf: (scene: Scene) => string
  /** Opens a scene, by default in the test's own tab, and waits for React. */
  open: (scene: Scene, tab?: Page) => Promise<void>
}

export const test = base.extend<Fixtures, { origins: Record<string, string> }>({
  origins: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    ({}, use) => {
      const [oldest, newest] = REACTS
      const site = (react: string, then: (url: string) => Promise<void>) =>
        serve(inTemp(`react-${react}`), ['dist/server/server.js'], then)
      return site(oldest, (a) => site(newest, (b) => use({ [oldest]: a, [newest]: b })))
    },
    { scope: 'worker' },
  ],
  urlOf: ({ origins }, use) =>
    use(({ react = REACTS[1], ...scene }) => {
      return `${origins[react]}/?${new URLSearchParams({ scene: JSON.stringify(scene) })}`
    }),
  open: ({ page, urlOf }, use) =>
    use(async (scene, tab = page) => {
      await tab.goto(urlOf(scene))
      await ready(tab)
    }),
})
