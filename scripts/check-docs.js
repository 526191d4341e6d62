// Compiles each TypeScript example, alone, against the built package: those of the README, the docs
// and Storybook's pages, and what "Show code" shows for each story.
import { execSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { createServer } from 'vite'

const FOLDER = '.cache/docs'
const EXAMPLE = /^```(tsx?)\n(.*?)^```$/gms
const STYLESHEET = "import 'react-guess-game/styles.css'"

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name))

function writeExamples(page) {
  const text = readFileSync(page, 'utf8')
  for (const { index, 1: extension, 2: code } of text.matchAll(EXAMPLE)) {
    // Padded, so that an error names the line in the page.
    const padding = text.slice(0, index).replace(/[^\n]/g, '') + '\n'
    if (page.endsWith('.mdx') && extension === 'tsx' && !code.includes(STYLESHEET)) {
      throw new Error(`${page}:${padding.length} lacks ${STYLESHEET}`)
    }
    writeFileSync(`${FOLDER}/${basename(page)}.${padding.length}.${extension}`, padding + code)
  }
}

async function writeSnippets(path, vite) {
  const { snippetOf } = await vite.ssrLoadModule('/.storybook/snippet.ts')
  const { default: meta, ...stories } = await vite.ssrLoadModule(path)
  for (const [name, story] of Object.entries(stories)) {
    const snippet = await snippetOf({
      file: readFileSync(path, 'utf8'),
      render: (story.render ?? meta.render)?.name,
      args: { ...meta.args, ...story.args },
      room: story.parameters?.room ?? meta.parameters?.room,
    })
    writeFileSync(`${FOLDER}/${basename(path, '.tsx')}.${name}.tsx`, snippet)
  }
}

rmSync(FOLDER, { recursive: true, force: true })
mkdirSync(FOLDER, { recursive: true })

const pages = ['README.md', ...filesIn('docs', '.md'), ...filesIn('packages/react/src', '.mdx')]
pages.forEach(writeExamples)

const vite = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
})
for (const path of filesIn('packages/react/src', '.stories.tsx')) await writeSnippets(path, vite)
await vite.close()

const config = { extends: '../../tsconfig.base.json', compilerOptions: { types: ['vite/client'] } }
writeFileSync(`${FOLDER}/tsconfig.json`, JSON.stringify(config))
execSync(`tsc -p ${FOLDER}`, { stdio: 'inherit' })
