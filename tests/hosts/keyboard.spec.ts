import { expect } from '@playwright/test'
import { gameIn, playByKeyboard, SHORT_GAME as game } from './support/player'
import { translate } from './support/translator'
import { REACTS, test } from './support/vite-site'

for (const react of REACTS) {
  test.describe(`on React ${react}, the keyboard alone plays every outcome`, () => {
    test('in a plain page', async ({ page, open }) => {
      await open({ react, game })
      await playByKeyboard(page)
    })

    test("with MUI's field and buttons", async ({ page, open }) => {
      await open({ react, game, layout: 'mui' })
      await expect(gameIn(page).field).toHaveClass(/MuiInputBase-input/)
      await playByKeyboard(page)
    })

    test('after hydration', async ({ page, open }) => {
      await open({ react, game, render: 'server' })
      await playByKeyboard(page)
    })

    test('in a form, which it neither submits nor adds a field to', async ({ page, open }) => {
      await open({ react, game, layout: 'form' })
      await playByKeyboard(page)
      await gameIn(page).button.click()
      const fields = await page
        .getByRole('form')
        .evaluate((form: HTMLFormElement) => [...new FormData(form).keys()])
      expect(fields).toEqual(['email'])
    })

    test('in a shadow root', async ({ page, open }) => {
      await open({ react, game, render: 'shadow' })
      await playByKeyboard(page)
      await expect(gameIn(page).button).toHaveCSS('border-radius', '12px')
    })

    for (const render of ['client', 'server'] as const) {
      test(`under a strict Content-Security-Policy, ${render}-rendered`, async ({ page, open }) => {
        await open({ react, game, strict: true, render })
        await playByKeyboard(page)
        await expect(gameIn(page).button).toHaveCSS('border-radius', '12px')
      })
    }

    test('on a translated page', async ({ page, open }) => {
      await open({ react, game })
      await page.evaluate(translate)
      await playByKeyboard(page)
      await expect(gameIn(page).button.locator('font font')).toHaveText('Guess')
    })
  })
}
