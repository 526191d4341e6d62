import { build } from 'esbuild'

/** A new tab that runs a file of `pages/` with React's production build. Its exports are `bench`. */
export async function openPage(browser, name) {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/pages/${name}.jsx`],
    bundle: true,
    minify: true,
    jsx: 'automatic',
    globalName: 'bench',
    write: false,
  })
  const page = await browser.newPage()
  // Storage needs an origin, and an isolated one has a finer clock.
  await page.route('**', (route) =>
    route.fulfill({
      contentType: 'text/html',
      headers: {
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      },
      body: '<!doctype html><main></main>',
    }),
  )
  await page.goto('http://localhost/')
  await page.addStyleTag({ path: 'dist/styles.css' })
  await page.addScriptTag({ content: outputFiles[0].text })
  return page
}
