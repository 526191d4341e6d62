import { expect } from '@playwright/test'
import { allParts, enter, part } from './support/parts'
import { test } from './support/vite-site'

test.beforeEach(async ({ page, open }) => {
  await open({ layout: 'parts' })
  await enter(part(page, 'GuessInput'), '50', '42')
  await expect(allParts(page).filter({ visible: true })).toHaveCount(15)
})

// React turns `hidden="until-found"` into plain `hidden`, so a site sets it on the element.
const setOnAll = (page, ...attribute) =>
  allParts(page).evaluateAll(
    (roots, [name, value]) => roots.forEach((root) => root.setAttribute(name, value)),
    attribute,
  )

test('`hidden` hides every component', async ({ page }) => {
  await setOnAll(page, 'hidden', '')
  await expect(allParts(page).filter({ visible: true })).toHaveCount(0)
})

test('`hidden="until-found"` hides the content and keeps the box', async ({ page }) => {
  await setOnAll(page, 'hidden', 'until-found')
  for (const root of await allParts(page).all()) {
    await expect(root).not.toHaveCSS('display', 'none')
    await expect(root).toHaveCSS('content-visibility', 'hidden')
  }
  await expect(part(page, 'Feedback')).toHaveCSS('height', '0px')
})

test('a `popover` shows only while open, in the middle of the screen', async ({ page }) => {
  await setOnAll(page, 'popover', 'auto')
  await expect(allParts(page).filter({ visible: true })).toHaveCount(0)
  for (const root of await allParts(page).all()) {
    await root.evaluate((element: HTMLElement) => element.showPopover())
    const { x, width } = (await root.boundingBox())!
    expect(x + width / 2).toBeCloseTo(page.viewportSize()!.width / 2, 0)
  }
})

test('`hidden` works as a prop, and in `inputProps`', async ({ page, open }) => {
  await open({ layout: 'parts', game: { attributes: { hidden: true } } })
  await expect(allParts(page).filter({ visible: true })).toHaveCount(0)
  await open({ layout: 'parts', game: { inputProps: { hidden: true } } })
  await expect(part(page, 'GuessInput').getByRole('button')).toBeVisible()
  await expect(part(page, 'GuessInput').locator('input')).toBeHidden()
})

test('a button looks disabled only when it is', async ({ page }) => {
  const button = part(page, 'RestartButton')
  await setOnAll(page, 'aria-disabled', 'false')
  await expect(button).toHaveCSS('background-color', 'rgb(80, 70, 229)')
  await setOnAll(page, 'disabled', '')
  await expect(button).not.toHaveCSS('background-color', 'rgb(80, 70, 229)')
})
