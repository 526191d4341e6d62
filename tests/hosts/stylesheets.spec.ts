import { expect, type Locator, type Page } from '@playwright/test'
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

const lookOf = (all: Locator) =>
  all.evaluateAll(
    (controls, names) =>
      controls.map((control) =>
        names.map((name) => getComputedStyle(control).getPropertyValue(name)),
      ),
    LOOK,
  )

function lookOfControls(page: Page) {
  const { field, button, turns } = gameIn(page)
  return lookOf(field.or(button).or(turns))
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

for (const layout of ['lesson', 'trick'] as const) {
  test(`the buttons of the ${layout} keep their look under Tailwind's reset`, async ({
    page,
    open,
  }) => {
    await open({ layout })
    const look = await lookOf(page.getByRole('button'))
    expect(look).toHaveLength(layout === 'lesson' ? 20 : 5)
    for (const styles of bothOrders('tailwind')) {
      await open({ layout, styles })
      expect(await lookOf(page.getByRole('button'))).toEqual(look)
    }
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
