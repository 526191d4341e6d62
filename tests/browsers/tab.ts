import { test as base } from '@playwright/test'
import { serve } from '../demo/site'
import type { Driver } from './drivers/driver'
import { chromium, firefox } from './drivers/puppeteer'
import { webkit } from './drivers/webdriver'

const ENGINES = { chromium, firefox, webkit }

export type Engine = keyof typeof ENGINES

/** A test with a `tab` in the project's engine. Its `open` takes a route of the built demo. */
export const test = base.extend<{ tab: Driver }, { engine: Engine }>({
  engine: ['chromium', { option: true, scope: 'worker' }],
  tab: async ({ engine }, use) => {
    const site = await serve()
    try {
      const driver = await ENGINES[engine]()
      await use({ ...driver, open: (route) => driver.open(site.resolvedUrls!.local[0] + route) })
      await driver.close()
    } finally {
      await site.close()
    }
  },
})
