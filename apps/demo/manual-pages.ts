// Writes the README, the changelog and the docs as pages beside the site, so that `#/library` can lead to them.
import MarkdownIt from 'markdown-it'
import anchor from 'markdown-it-anchor'
import { readdirSync, readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

const ROOT = new URL('../../', import.meta.url)

const STYLE = `
  :root { color-scheme: light dark; background: Canvas; font: 1rem/1.5 system-ui, sans-serif }
  body { max-width: 50rem; margin: auto; padding: 1rem; overflow-wrap: break-word }
  pre { padding: 0.75rem; border-radius: 8px; background: #8882; white-space: pre-wrap }
  code { overflow-wrap: anywhere }
  .table { overflow-x: auto }
  table code { overflow-wrap: normal }
  table .name { white-space: nowrap }
  td:last-child { min-width: 7rem }
  @media (max-width: 30rem) { table { font-size: 0.875rem } table code { font-size: 0.75rem } }
  table { width: 100%; border-collapse: collapse }
  th, td { padding: 0.3rem 0.5rem; border-bottom: 1px solid #8886; text-align: start; vertical-align: top }
  img { max-width: 100% }`

/** As GitHub names a heading, which is what the docs' links use. */
const slugify = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

const markdown = new MarkdownIt().use(anchor, { slugify, tabIndex: false })

/** Points links at the other pages. One to a source file becomes its text, since the site has no source. */
const withPageLinks = (html: string): string =>
  html
    .replace(/href="(?:\.\.\/)?README\.md/g, 'href="index.html')
    .replace(/href="(?:\.\.\/)?CHANGELOG\.md/g, 'href="changelog.html')
    .replace(/href="(?:docs\/)?([\w-]+)\.md/g, 'href="$1.html')
    .replace(/<a href="(?!https:|#|[\w-]+\.html)[^"]*">(.*?)<\/a>/gs, '$1')
    .replace('src="docs/', 'src="')

/** Keeps each name in a table on one line. A table that is then too wide scrolls, by keyboard too. */
const withWholeNames = (html: string): string =>
  html.replace(/<table>.*?<\/table>/gs, (table) => {
    const marked = table.replace(/<code>(?=[^\s<]+<)/g, '<code class="name">')
    return `<div class="table" tabindex="0">${marked}</div>`
  })

function pageOf(path: string): string {
  const html = markdown.render(readFileSync(new URL(path, ROOT), 'utf8'))
  const body = withWholeNames(withPageLinks(html))
  const title = /<h1.*?>(.*)<\/h1>/.exec(body)![1]!.replace(/<.*?>/g, '')
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>${title}</title>
<link rel="icon" href="../icon.svg"><style>${STYLE}</style>
<nav><a href="../#/library">The game</a> · <a href="index.html#manual">All pages</a></nav><main>${body}</main></html>`
}

export const manualPages: Plugin = {
  name: 'manual-pages',
  generateBundle() {
    const emit = (name: string, source: string | Uint8Array): void =>
      void this.emitFile({ type: 'asset', fileName: `manual/${name}`, source })
    emit('index.html', pageOf('README.md'))
    emit('changelog.html', pageOf('CHANGELOG.md'))
    for (const name of readdirSync(new URL('docs', ROOT))) {
      if (name.endsWith('.md')) emit(name.replace(/md$/, 'html'), pageOf(`docs/${name}`))
      else emit(name, readFileSync(new URL(`docs/${name}`, ROOT)))
    }
  },
}
