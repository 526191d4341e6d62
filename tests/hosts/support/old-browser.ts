import type { Page } from '@playwright/test'

/** Serves every stylesheet with what Safari 15.4 lacks misspelt, so that Chromium lacks it too. */
export const withoutNewCss = (page: Page) =>
  page.route('**/*.css', async (route) => {
    const response = await route.fetch()
    const body = (await response.text())
      .replace(/color-mix\(|oklch\(from|container-type|contain-intrinsic|popover-open/g, 'no-$&')
      .replace(/@container/g, '@no-container')
      .replace(/(\d)cqi/g, '$1nocqi')
      .replace(/\/\s*(''|"")/g, 'no-alt $1')
    await route.fulfill({ response, body })
  })
