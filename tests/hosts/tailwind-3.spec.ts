import { expect, type Locator } from '@playwright/test'
import { enter, part } from './support/parts'
import { test, type Scene } from './support/vite-site'

const ACCENT = [80, 70, 229]

/** The colour on the screen inside a button, to the left of its text. */
async function fillOf(button: Locator) {
  const png = [...(await button.screenshot())]
  return button.evaluate(async (_, bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!
    canvas.drawImage(image, 0, 0)
    return [...canvas.getImageData(8, image.height / 2, 1, 1).data].slice(0, 3)
  }, png)
}

const ORDERS: NonNullable<Scene['styles']>[] = [
  ['tailwind3', 'game'],
  ['game', 'tailwind3'],
]

for (const styles of ORDERS) {
  test(`buttons are filled under Tailwind 3's reset: ${styles}`, async ({ page, open }) => {
    await open({ layout: 'parts', styles, game: { attributes: { className: 'mt-4' } } })
    await page.addStyleTag({ content: 'section { background: #fff }' })
    await expect(page.locator('body'), 'the reset is in force').toHaveCSS('margin', '0px')
    await enter(part(page, 'GuessInput'), '42')
    await page.getByRole('button', { name: 'Reset all' }).press('Enter')
    for (const name of ['Guess', 'Play again', 'Predict', 'Start', 'Yes, reset']) {
      expect(await fillOf(page.getByRole('button', { name }).first()), name).toEqual(ACCENT)
    }
    await part(page, 'MindReader').getByRole('button', { name: 'Correct' }).press('Enter')
    expect(await fillOf(page.getByRole('button', { name: 'Start over' }))).toEqual(ACCENT)
    expect(await fillOf(page.getByRole('button', { name: 'Cancel' }))).toEqual([255, 255, 255])
  })

  test(`a Tailwind 3 utility sets a button's background: ${styles}`, async ({ page, open }) => {
    await open({ layout: 'parts', styles, game: { attributes: { className: 'bg-black' } } })
    const button = part(page, 'RestartButton')
    expect(await fillOf(button)).toEqual([0, 0, 0])
    await button.hover()
    expect(await fillOf(button)).toEqual([0, 0, 0])
  })
}
