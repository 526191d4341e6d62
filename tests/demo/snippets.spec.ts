import { build } from 'esbuild'
import { mkdir, writeFile } from 'node:fs/promises'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { JAR_PUZZLE } from './known-games'
import { HOSTILE, makePrice, makePuzzle, servePictures } from './maker'
import { enter, feedback, field, switchLanguage } from './player'
import { expect, test } from './site'

// The package resolves from here as it does for any app: by its exports, to its build.
const app = fileURLToPath(new URL('../../apps/demo', import.meta.url))

const PASTE = {
  HTML: (snippet) => snippet,
  async React(snippet, folder) {
    const contents = `${snippet}
      import { createRoot } from 'react-dom/client'
      createRoot(document.getElementById('root')).render(<Puzzle />)`
    await build({
      stdin: { contents, loader: 'jsx', resolveDir: app },
      jsx: 'automatic',
      bundle: true,
      outfile: `${folder}/app.js`,
      tsconfigRaw: {},
    })
    return '<link rel="stylesheet" href="app.css"><div id="root"></div><script src="app.js"></script>'
  },
}

const MESSAGES = {
  en: [/\$15\.00 is too high.*Hot/, /close enough.*\$12\.99/i],
  es: [/15,00\sUS\$.*Caliente/, /12,99\sUS\$/],
}

for (const [kind, paste] of Object.entries(PASTE)) {
  for (const [language, [miss, win]] of Object.entries(MESSAGES)) {
    test(`the ${kind} snippet plays in an empty page, in ${language}`, async ({ page }, info) => {
      await page.goto('#/make')
      await makePrice(page, HOSTILE)
      await switchLanguage(page, language)
      const snippet = await field(page, new RegExp(`^${kind},`)).inputValue()

      const folder = info.outputPath('site')
      await mkdir(folder)
      await writeFile(`${folder}/index.html`, await paste(snippet, folder))
      await page.goto(pathToFileURL(`${folder}/index.html`).href)

      await field(page, HOSTILE).focus()
      expect(await page.locator('label').textContent()).toBe(HOSTILE)
      await enter(page, 15)
      await expect(feedback(page)).toContainText(miss)
      await enter(page, 13)
      await expect(feedback(page)).toContainText(win)
    })
  }
}

for (const [kind, paste] of Object.entries(PASTE)) {
  test(`the ${kind} snippet keeps a suffix and a picture, as text`, async ({ page }, info) => {
    const alt = `"><b>{{jar}}</script>`
    await servePictures(page)
    await page.goto('#/make')
    await makePuzzle(page, 'A number', { ...JAR_PUZZLE.entries, 'What the picture shows': alt })
    const snippet = await field(page, new RegExp(`^${kind},`)).inputValue()

    const folder = info.outputPath('site')
    await mkdir(folder)
    await writeFile(`${folder}/index.html`, await paste(snippet, folder))
    await page.goto(pathToFileURL(`${folder}/index.html`).href)

    await expect(page.getByRole('img', { name: alt })).toHaveJSProperty('naturalWidth', 800)
    await field(page, 'How many?').focus()
    await enter(page, 34)
    await expect(feedback(page)).toContainText('34 sweets is right')
  })
}

test('the licence that the script names stands beside it', async ({ request }) => {
  const script = await (await request.get('guess-game.js')).text()
  const licence = await request.get(script.match(/See (\S+\.txt)/)[1])
  expect(await licence.text()).toContain('Jason Miller')
})
