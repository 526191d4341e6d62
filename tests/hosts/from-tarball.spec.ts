import { expect, test } from '@playwright/test'
import { readFile } from 'node:fs/promises'
import { testConsumer } from './support/consumer'
import { built } from './support/element-site'
import { tarball } from './support/install'
import { run } from './support/processes'

const BUILT =
  /^dist\/(?!.*(\.test\.|\.stories\.|testing\/|node_modules\/)).*\.(c?js|d\.c?ts|css|LICENSE\.txt)$/

test('the tarball holds only the build, the README, the changelog, the licence and the manifest', async () => {
  const { stdout } = await run('.', 'tar', '-tzf', tarball())
  const files = stdout
    .trim()
    .replace(/^package\//gm, '')
    .split(/\r?\n/)
  const others = files.filter((file) => !BUILT.test(file))
  expect(others.sort()).toEqual(['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json'])
})

test('publint and arethetypeswrong find no fault in the tarball', async () => {
  const check = async (...command: string[]) => (await run('.', 'npx', ...command)).stdout
  expect(await check('publint', 'run', tarball(), '--strict')).not.toMatch(/Errors|Warnings/)
  expect(
    await check(
      'attw',
      tarball(),
      '--exclude-entrypoints',
      'styles.css',
      'online.css',
      'quiz.css',
      'guess-game.js',
    ),
  ).toContain('No problems found')
})

test.describe('once installed', () => testConsumer(tarball))

test('the package has a file from which a site can start its own language', async () => {
  // From its text alone, as a copy of it must need no other file.
  const source = await readFile(built('language-template.js'), 'utf8')
  const { labels } = await import(`data:text/javascript,${encodeURIComponent(source)}`)
  const { en } = await import(built('locales.js'))
  expect(Object.keys(labels)).toEqual(
    expect.arrayContaining([...Object.keys(en), 'joinButton', 'spotOn', 'stallButton']),
  )
  expect(labels.tooLow(7, String, String)).toBe('Wrong, 7 is too low.')
})
