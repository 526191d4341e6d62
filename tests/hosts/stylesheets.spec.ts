import { expect, type Page } from '@playwright/test'
import { gameIn } from './support/player'
import { test, type Scene } from './support/vite-site'

const LOOK = [
  'background-color',
  'color',
  'border',
  'border-radius',
  'padding',
  'font-size',
  'font-weight',
]

function lookOfControls(page: Page) {
  const { field, button, turns } = gameIn(page)
  return field
    .or(button)
    .or(turns)
    .evaluateAll(
      (controls, names) =>
        controls.map((control) =>
          names.map((name) => getComputedStyle(control).getPropertyValue(name)),
        ),
      LOOK,
    )
}

const bothOrders = (host: 'tailwind' | 'brand'): NonNullable<Scene['styles']>[] => [
  [host, 'game'],
  ['game', host],
]

for (const styles of bothOrders('tailwind')) {
  test(`controls keep their look under Tailwind's reset: ${styles}`, async ({ page, open }) => {
    const game = { initialTurns: [{ guess: 40, verdict: 'low' }] }
    await open({ game })
    const look = await lookOfControls(page)
    expect(look).toHaveLength(3)

    await open({ game, styles })
    await expect(page.locator('body'), 'the reset is in force').toHaveCSS('margin', '0px')
    expect(await lookOfControls(page)).toEqual(look)
  })
}

for (const styles of bothOrders('brand')) {
  test(`a host's own class overrides ours: ${styles}`, async ({ page, open }) => {
    await open({ styles, game: { className: 'brand' } })
    await expect(page.locator('.gg-game')).toHaveCSS('max-width', '200px')
  })
}

test("in Tailwind's components layer, ours beats the reset and yields to a utility", async ({
  page,
  open,
}) => {
  await open({ styles: ['layered'], game: { className: 'max-w-50' } })
  await expect(gameIn(page).button).toHaveCSS('border-radius', '12px')
  await expect(page.locator('.gg-game')).toHaveCSS('max-width', '200px')
})
