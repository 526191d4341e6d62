import { execa } from 'execa'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, realpath, rename, rm, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))
const CACHE = join(CHECKOUT, '.cache/releases')
const VITE = join(CHECKOUT, 'node_modules/vite/bin/vite.js')
const APPS = ['apps/demo', 'apps/server']

const git = (...args: string[]) => execa('git', args, { cwd: CHECKOUT })

export const isInHistory = (commit: string) =>
  git('cat-file', '-e', `${commit}^{commit}`).then(
    () => true,
    () => false,
  )

/** Links the checkout's dependencies into a release, but for the package itself. */
async function linkDependencies(release: string) {
  const link = (target: string, path: string) => symlink(target, join(release, path), 'junction')
  await link(join(CHECKOUT, 'node_modules'), 'node_modules')
  for (const app of APPS) {
    const modules = join(app, 'node_modules')
    await mkdir(join(release, modules))
    for (const name of await readdir(join(CHECKOUT, modules))) {
      if (name.startsWith('.')) continue
      const target =
        name === 'react-guess-game' ? '../../..' : await realpath(join(CHECKOUT, modules, name))
      await link(target, join(modules, name))
    }
  }
}

/** Builds a commit's demo and server once, and gives their paths. */
export async function buildRelease(commit: string) {
  const release = join(CACHE, commit)
  if (!existsSync(release)) {
    await mkdir(CACHE, { recursive: true })
    // Built under another name, so that a build that was interrupted is never used.
    const draft = await mkdtemp(`${release}-`)
    try {
      await git('archive', '--output', join(draft, 'source.tar'), commit)
      await execa('tar', ['-xf', 'source.tar'], { cwd: draft })
      await linkDependencies(draft)
      for (const args of [
        [],
        ['-c', 'packages/element/vite.config.ts'],
        ...APPS.map((app) => [app]),
      ]) {
        await execa(process.execPath, [VITE, 'build', ...args], { cwd: draft })
      }
      await rename(draft, release).catch((error) => {
        // Another worker may have finished the same build first.
        if (!existsSync(release)) throw error
      })
    } finally {
      await rm(draft, { recursive: true, force: true })
    }
  }
  return { main: join(release, 'apps/server/dist/main.js'), pages: join(release, 'apps/demo/dist') }
}
