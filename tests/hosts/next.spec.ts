import { expect } from '@playwright/test'
import { test } from './support/clean-console'
import { install, tarball } from './support/install'
import { gameIn, playByKeyboard } from './support/player'
import { INSTALL_TIMEOUT, run, serve } from './support/processes'
import { ready } from './support/vite-site'

const START = ['node_modules/next/dist/bin/next', 'start', '--hostname=127.0.0.1', '--port=0']

test('GuessGame plays straight from a server component of the App Router', async ({ page }) => {
  test.setTimeout(INSTALL_TIMEOUT)
  const site = await install('next', tarball())
  await run(site, 'npm', 'run', 'build')

  await serve(site, START, async (url) => {
    const response = await page.goto(url)
    expect(await response!.text()).toContain('Pick a number from 1 to 100.')
    await ready(page)
    await expect(page.getByRole('heading')).toHaveText('7 guesses always suffice')
    await expect(gameIn(page).button).toHaveCSS('min-height', '44px')
    await playByKeyboard(page)
    // Left open, the page would log its failing requests once the server stops.
    await page.close()
  })
})
