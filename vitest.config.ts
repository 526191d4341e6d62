import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { launchOptions } from './scripts/chromium.js'

const shared = './vite.config.ts'

export default defineConfig({
  test: {
    projects: [
      {
        extends: shared,
        test: {
          name: 'engine',
          include: ['packages/engine/src/**/*.test.ts'],
          setupFiles: ['tests/seed-properties.ts'],
          testTimeout: 30_000,
        },
      },
      {
        extends: shared,
        test: {
          name: 'react',
          environment: 'jsdom',
          // A new jsdom for each file would take longer than the tests.
          isolate: false,
          include: ['packages/react/src/**/*.test.{ts,tsx}'],
          setupFiles: ['tests/seed-properties.ts', 'packages/react/src/testing/setup.ts'],
          testTimeout: 30_000,
        },
      },
      {
        extends: shared,
        plugins: [storybookTest({ configDir: '.storybook' })],
        test: {
          name: 'stories',
          testTimeout: 30_000,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
})
