import { execa } from 'execa'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { sqlite } from './support/servers'

const SCRIPT = fileURLToPath(new URL('support/fill-disk.js', import.meta.url))

/** Runs a command with a file system of 16 MB at `folder`, which no other process sees. */
function withSmallDisk(folder, ...command) {
  const mount = 'mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@"'
  return execa('unshare', ['-rm', 'sh', '-c', mount, folder, ...command], { reject: false })
}

test.for(['running', 'restart'])(
  'when photos have filled the disk, deleting rooms gets the server working again: %s',
  { timeout: 120_000 },
  async (variant, { skip }) => {
    const folder = dirname((await sqlite()).file)
    skip((await withSmallDisk(folder, 'true')).failed, 'It needs Linux with user namespaces.')
    const { stdout, stderr } = await withSmallDisk(
      folder,
      process.execPath,
      SCRIPT,
      folder,
      variant,
    )
    const eachTime = {
      full: { health: 503, role: 'host' },
      deleted: ['no-such-room'],
      after: { health: 200, photo: 'stored' },
    }
    expect(JSON.parse(stdout || 'null'), stderr).toEqual([eachTime, eachTime])
  },
)
