import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

// Legacy mode spares a second page for each run, which only a site with frames needs.
const axe = (page) =>
  new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })

async function faultsIn(builder) {
  const { violations } = await builder.analyze()
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

/** Checks the page as it stands, in light and dark. */
export async function expectNoFaults(page, stop) {
  await page.emulateMedia({ colorScheme: 'light' })
  expect.soft(await faultsIn(axe(page)), `${stop}, light`).toEqual([])
  // Only the colours change.
  await page.emulateMedia({ colorScheme: 'dark' })
  const colours = axe(page).withRules(['color-contrast', 'link-in-text-block'])
  expect.soft(await faultsIn(colours), `${stop}, dark`).toEqual([])
}
