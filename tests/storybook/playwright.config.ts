import { defineConfig } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.js'
import { args } from '../chromium-args'

export default defineConfig({
  outputDir: `../../.cache/playwright/${process.ppid}`,
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { ...launchOptions, args },
    locale: 'en-US',
    screenshot: 'only-on-failure',
    viewport: { width: 1280, height: 1000 },
    permissions: ['clipboard-read', 'clipboard-write'],
  },
})
