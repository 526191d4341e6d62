import { expect, test } from '../demo/site'
import { TOURS } from '../demo/tours'
import { withoutNewCss } from './support/old-browser'
import { overflow } from './support/parts'

test.use({ viewport: { width: 320, height: 640 } })
test.beforeEach(({ page }) => withoutNewCss(page))

for (const [name, tour] of Object.entries(TOURS)) {
  test(`without the newest CSS, the demo fits a phone in ${name}`, async ({ page }) => {
    for await (const stop of tour(page)) expect.soft(await overflow(page), stop).toBe(0)
  })
}

test('without the newest CSS, the demo keeps its back arrow', async ({ page }) => {
  await page.goto('#/mind-reader')
  const symbolOf = (element: Element) => getComputedStyle(element, '::before').content
  expect(await page.locator('.back').evaluate(symbolOf)).toBe('"‹"')
})
