import { existsSync } from 'node:fs'
import { cp, mkdtemp, rename, symlink } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { run } from './processes'

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url))

/** A path in this run's temporary folder, where nothing resolves from the checkout. */
export const inTemp = (name: string) => join(process.env.HOSTS_TEMP!, name)

export const tarball = () => inTemp('package.tgz')

const newFolder = (name: string) => mkdtemp(inTemp(`${name}-`))

/** Copies every file that git does not ignore, committed or not. */
async function copyCheckout() {
  const copy = await newFolder('checkout')
  const { stdout } = await run(CHECKOUT, 'git', 'ls-files', '-zco', '--exclude-standard')
  const files = stdout.split('\0').filter((file) => file && existsSync(join(CHECKOUT, file)))
  for (const file of files) await cp(join(CHECKOUT, file), join(copy, file))
  return copy
}

/** Makes the tarball. Packing rebuilds `dist`, which other tests read, so it happens in a copy. */
export async function pack() {
  const copy = await copyCheckout()
  await symlink(join(CHECKOUT, 'node_modules'), join(copy, 'node_modules'), 'junction')
  const { stdout } = await run(copy, 'npm', 'pack', '--silent')
  await rename(join(copy, stdout.trim().split('\n').at(-1)!), tarball())
}

/** Commits the checkout's files to a new repository, and returns its URL. */
export async function gitUrl() {
  const copy = await copyCheckout()
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false']
  const git = (...args: string[]) =>
    run(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args)
  await git('init')
  await git('add', '.')
  await git('commit', '--no-verify', '--message', 'Copy the checkout')
  return `git+${pathToFileURL(copy)}`
}

/** Copies a folder of `projects/`, installs it with `packages` added, and returns the copy. */
export async function install(project: string, ...packages: string[]) {
  const copy = await newFolder(basename(project))
  const filter = (path: string) => !['node_modules', '.next', 'guess.db'].includes(basename(path))
  await cp(new URL(`../projects/${project}`, import.meta.url), copy, { recursive: true, filter })
  await run(copy, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages)
  return copy
}
