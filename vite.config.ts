import { fileURLToPath } from 'node:url'
import customSelectors from 'postcss-custom-selectors'
import { defineConfig } from 'vite'
import { OLDEST_BROWSERS } from './scripts/browsers.ts'
import { lightSelectors } from './scripts/light-selectors.ts'

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

export default defineConfig({
  resolve: {
    alias: {
      '@engine': fromRoot('packages/engine/src'),
      '@core': fromRoot('packages/core/src'),
      '@react': fromRoot('packages/react/src'),
    },
  },
  css: { postcss: { plugins: [customSelectors(), lightSelectors] } },
  logLevel: 'warn',
  build: {
    target: OLDEST_BROWSERS,
    // A site's own bundler minifies; readable code gives it readable stack traces.
    minify: false,
    // Vite applies the target to CSS only as it minifies.
    cssMinify: true,
    cssCodeSplit: true,
    lib: {
      entry: {
        index: fromRoot('packages/react/src/index.ts'),
        engine: fromRoot('packages/engine/src/index.ts'),
        locales: fromRoot('packages/core/src/language/index.ts'),
        styles: fromRoot('packages/react/src/styles/index.css'),
      },
    },
    rolldownOptions: {
      external: /^react(\/|$)/,
      checks: { moduleLevelDirective: false },
      // One file a module keeps 'use client' on the components and off the engine.
      output: (['es', 'cjs'] as const).map((format) => ({
        format,
        preserveModules: true,
        preserveModulesRoot: 'packages',
        entryFileNames: format === 'es' ? '[name].js' : '[name].cjs',
        assetFileNames: 'styles.css',
      })),
    },
  },
})
