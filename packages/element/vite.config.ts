// The element is the React components on Preact, as a classic script and as a module.
import { transform } from 'esbuild'
import { fileURLToPath } from 'node:url'
import { defineConfig, type EnvironmentOptions, type LibraryOptions, type Plugin } from 'vite'
import { OLDEST_BROWSERS } from '../../scripts/browsers.ts'
import library from '../../vite.config.ts'

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** Minifies to plain ASCII, which reads the same on a page with no charset. */
const minifyToAscii: Plugin = {
  name: 'minify-to-ascii',
  async generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue
      chunk.code = (await transform(chunk.code, { minify: true, target: OLDEST_BROWSERS })).code
    }
  },
}

const output = (lib: LibraryOptions, outDir = 'dist'): EnvironmentOptions => ({
  consumer: 'client',
  build: { lib, outDir },
})

const script = (entry: string, file: string): EnvironmentOptions =>
  output({ entry: fromHere(entry), formats: ['iife'], name: 'unused', fileName: () => file })

export default defineConfig({
  resolve: { alias: { ...library.resolve!.alias, react: 'preact/compat' } },
  css: library.css,
  logLevel: 'warn',
  plugins: [minifyToAscii],
  build: {
    target: OLDEST_BROWSERS,
    emptyOutDir: false,
    minify: 'oxc',
    cssMinify: true,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  builder: {},
  environments: {
    client: script('src/script.ts', 'guess-game.js'),
    spanish: script('src/languages/es.ts', 'guess-game.es.js'),
    arabic: script('src/languages/ar.ts', 'guess-game.ar.js'),
    module: output(
      { entry: fromHere('src/index.ts'), formats: ['es', 'cjs'], fileName: 'index' },
      'dist/element',
    ),
  },
})
