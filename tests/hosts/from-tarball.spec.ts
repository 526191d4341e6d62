import { expect, test } from '@playwright/test'
import { testConsumer } from './support/consumer'
import { tarball } from './support/install'
import { run } from './support/processes'

const BUILT = /^dist\/(?!.*(\.test\.|\.stories\.|testing\/|node_modules\/)).*\.(c?js|d\.c?ts|css)$/

test('the tarball holds only the build, the README, the licence and the manifest', async () => {
  const { stdout } = await run('.', 'tar', '-tzf', tarball())
  const files = stdout
    .trim()
    .replace(/^package\//gm, '')
    .split('\n')
  const others = files.filter((file) => !BUILT.test(file))
  expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json'])
})

test.describe('once installed', () => testConsumer(tarball))
