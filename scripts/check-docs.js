// Compiles each TypeScript example of the README and the docs, alone, against the built package.
import { execSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'

const FOLDER = '.cache/docs'
const EXAMPLE = /^```(tsx?)\n(.*?)^```$/gms

rmSync(FOLDER, { recursive: true, force: true })
mkdirSync(FOLDER, { recursive: true })

const pages = readdirSync('docs').filter((name) => name.endsWith('.md'))
for (const page of ['README.md', ...pages.map((name) => `docs/${name}`)]) {
  const text = readFileSync(page, 'utf8')
  for (const { index, 1: extension, 2: code } of text.matchAll(EXAMPLE)) {
    // Padded, so that an error names the line in the page.
    const padding = text.slice(0, index).replace(/[^\n]/g, '') + '\n'
    writeFileSync(`${FOLDER}/${basename(page)}.${padding.length}.${extension}`, padding + code)
  }
}

const config = { extends: '../../tsconfig.base.json', compilerOptions: { types: ['vite/client'] } }
writeFileSync(`${FOLDER}/tsconfig.json`, JSON.stringify(config))
execSync(`tsc -p ${FOLDER}`, { stdio: 'inherit' })
