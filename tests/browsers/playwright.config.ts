import { defineConfig } from '@playwright/test'
import type { Engine } from './tab'

// Playwright is only the runner here. It drives no Firefox or WebKit but its own patched builds.
export default defineConfig<object, { engine: Engine }>({
  outputDir: `../../.cache/playwright/${process.ppid}`,
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  projects: (['chromium', 'firefox', 'webkit'] as const).map((engine) => ({
    name: engine,
    use: { engine },
  })),
})
