import { test } from '@playwright/test'
import { mkdtemp, realpath, rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { install, inTemp, pack, tarball } from './install'
import { INSTALL_TIMEOUT, run } from './processes'
import { REACTS } from './vite-site'

test('the package packs, and a Vite site builds with it on each React', async () => {
  test.setTimeout(INSTALL_TIMEOUT)
  // Playwright passes a set-up's environment on to the tests and the teardown.
  process.env.HOSTS_TEMP = await realpath(await mkdtemp(join(tmpdir(), 'react-guess-game-')))
  await pack()
  await Promise.all(
    REACTS.map(async (react) => {
      const site = await install('vite', tarball(), `react@${react}`, `react-dom@${react}`)
      await run(site, 'npm', 'run', 'build')
      await rename(site, inTemp(`react-${react}`))
    }),
  )
})
