import { execa } from 'execa'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { delimiter } from 'node:path'
import { createInterface } from 'node:readline'

/** Long enough for an install with an empty npm cache. */
export const INSTALL_TIMEOUT = 300_000

const env = {
  ...process.env,
  // `npm test` puts the checkout's tools on the PATH, and a stranger's machine has none of them.
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  // Playwright sets it, and Node warns if the shell has set NO_COLOR.
  FORCE_COLOR: undefined,
  NEXT_TELEMETRY_DISABLED: '1',
}

/** Runs a command to its end. If it fails, the error holds all that it printed. */
export async function run(cwd: string, command: string, ...args: string[]) {
  // Node's own `execFile` cannot start npm on Windows, where it is a batch file.
  const options = { cwd, env, timeout: INSTALL_TIMEOUT, stripFinalNewline: false }
  const { stdout, stderr } = await execa(command, args, { ...options, extendEnv: false })
  return { stdout, stderr }
}

/** Runs a Node server, which prints its address, for as long as `use` takes. */
export async function serve(cwd: string, args: string[], use: (url: string) => Promise<void>) {
  const server = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(server, 'exit')
  try {
    for await (const line of createInterface(server.stdout)) {
      const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? []
      if (url) return await use(url)
    }
    throw new Error(`The server in ${cwd} stopped before it printed its address.`)
  } finally {
    server.kill('SIGKILL')
    await exited
  }
}
