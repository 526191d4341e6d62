import { expect } from '@playwright/test'
import { build } from 'esbuild'
import { test } from './support/clean-console'
import { inTemp } from './support/install'
import { gameIn } from './support/player'
import { REACTS } from './support/vite-site'

// It keeps every export, so a pattern that breaks in any of them stops the whole script.
const SITE = `
  import { createElement } from 'react'
  import { createRoot } from 'react-dom/client'
  import * as main from 'react-guess-game'
  import * as engine from 'react-guess-game/engine'
  import * as locales from 'react-guess-game/locales'

  window.entries = { main, engine, locales }
  const game = createElement(main.GuessGame, { min: -9, max: 2000, secret: 1000 })
  createRoot(document.querySelector('main')).render(game)
`

test('a classic script plays on a page with no charset', async ({ page }) => {
  const { outputFiles } = await build({
    stdin: { contents: SITE, resolveDir: inTemp(`react-${REACTS[1]}`) },
    bundle: true,
    minify: true,
    // As most bundlers do, it leaves characters beyond ASCII as they are.
    charset: 'utf8',
    write: false,
  })
  const html = '<!doctype html><main></main><script src="site.js"></script>'
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: html }))
  await page.route('**/site.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: outputFiles[0]!.text }),
  )
  await page.goto('http://localhost/')
  expect(await page.evaluate(() => document.characterSet)).toBe('windows-1252')

  const { guess, status } = gameIn(page)
  for (const [typed, message] of [
    ['−7', '-7 is too low'],
    ['＋５０', '50 is too low'],
    ['١٬٥٠٠', '1,500 is too high'],
    ['1’000', 'Congratulations!'],
  ] as const) {
    await guess(typed)
    await expect(status).toContainText(message)
  }
})
