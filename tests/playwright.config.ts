import { defineConfig } from '@playwright/test'
import { launchOptions } from '../scripts/chromium.js'
import { args } from './chromium-args'

export default defineConfig({
  outputDir: `../.cache/playwright/${process.ppid}`,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  timeout: 60_000,
  use: { launchOptions: { ...launchOptions, args }, locale: 'en-US', serviceWorkers: 'block' },
  projects: [
    { name: 'hosts-setup', testDir: 'hosts', testMatch: 'setup.ts', teardown: 'hosts-teardown' },
    { name: 'hosts-teardown', testDir: 'hosts', testMatch: 'teardown.ts' },
    { name: 'hosts', testDir: 'hosts', dependencies: ['hosts-setup'] },
    { name: 'demo', testDir: 'demo' },
    { name: 'online', testDir: 'online', use: { actionTimeout: 15_000 } },
  ],
})
