import { expect } from '@playwright/test'
import { gameIn } from './support/player'
import { openUnhydrated, REACTS, test } from './support/vite-site'

// Node and Chromium carry different data for these.
const LOCALES = ['is', 'ka', 'ne']

/** A game server's reply to a new player. */
const FRESH_GAME = {
  view: {
    round: 1,
    puzzle: { min: 1, max: 100, maxGuesses: 10 },
    play: { id: 'first', turns: [], secret: null },
    restartable: false,
    rewardPending: false,
  },
}

for (const react of REACTS) {
  test.describe(`on React ${react}`, () => {
    test('a saved round comes back after hydration', async ({ page, open }) => {
      const { guess, turns, status } = gameIn(page)
      await open({ react, render: 'server', game: { secret: 42, storageKey: 'round' } })
      await guess('40')
      await page.reload()
      await expect(turns).toHaveText(['40 Too low'])
      await guess('42')
      await expect(status).toContainText('You found it in 2 guesses.')
    })

    test("numbers hydrate in any locale, then read the browser's way", async ({ page, open }) => {
      for (const locale of LOCALES) {
        const initialTurns = [{ guess: 123_456, verdict: 'low' }]
        await open({ react, render: 'server', game: { locale, max: 1e6, initialTurns } })
        const printed = await page.evaluate((tag) => (123_456).toLocaleString(tag), locale)
        await expect(gameIn(page).turns).toHaveText([`${printed} Too low`])
      }
    })

    test('a hosted game holds its place until it has loaded', async ({ page, urlOf }) => {
      await page.route('**/api/game', (route) => route.fulfill({ json: FRESH_GAME }))
      const game = { server: '/api', name: 'jar' }
      const hydrate = await openUnhydrated(
        page,
        urlOf({ react, render: 'server', layout: 'remote', game }),
      )
      await expect(page.getByText('Connecting…')).toBeVisible()
      const before = await page.locator('main').boundingBox()
      await hydrate()
      await expect(gameIn(page).field).toBeVisible()
      expect(await page.locator('main').boundingBox()).toEqual(before)
    })

    test('before hydration, Enter submits no form and typed text stays', async ({
      page,
      urlOf,
    }) => {
      const { field, button, guess, status } = gameIn(page)
      const url = urlOf({ react, render: 'server', layout: 'form', game: { secret: 42 } })
      const hydrate = await openUnhydrated(page, url)
      await button.click()
      await guess('40')

      await hydrate()
      await expect(page).toHaveURL(url)
      await expect(field).toHaveValue('40')
      await page.keyboard.press('Enter')
      await expect(status).toContainText('40 is too low')
    })
  })
}
