import type { Locator, Page } from '@playwright/test'

/** The root of one component in the `parts` layout. */
export const part = (page: Page, name: string) =>
  page.locator(`section[aria-label=${name}] > div > *`)

/** The roots of all the components on show in the `parts` layout. */
export const allParts = (page: Page) => page.locator('section > div > *')

/** Enters each text in a component's field. */
export async function enter(root: Locator, ...texts: string[]) {
  const field = root.getByRole('textbox')
  for (const text of texts) {
    await field.fill(text)
    await field.press('Enter')
  }
}

/** How far the page scrolls sideways. */
export const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)
