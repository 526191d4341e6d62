import { expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findProgram, type Driver } from './driver'

// https://www.w3.org/TR/webdriver2/#keyboard-actions
const KEYS: Record<string, string> = { '\t': '\uE004', '\n': '\uE006', '\b': '\uE003' }

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** Starts WebKit's WebDriver server. It has no headless mode, so it gets a virtual display. */
async function startServer() {
  const server = findProgram(['WebKitWebDriver'], 'webkit2gtk-driver')
  const display = findProgram(['xvfb-run'], 'xvfb xauth')
  const port = await freePort()
  // A signal stops `xvfb-run` before it has removed its files.
  const folder = await mkdtemp(join(tmpdir(), 'react-guess-game-'))
  const child = spawn(display, ['--auto-servernum', server, `--port=${port}`], {
    env: { ...process.env, TMPDIR: folder },
    // A process group of their own lets one signal end the display, the server and the browser.
    detached: true,
  })
  let output = ''
  child.stderr.on('data', (text) => (output += text))
  child.stdout.on('data', (text) => (output += text))
  const closed = once(child, 'close')

  const kill = () => child.exitCode === null && process.kill(-child.pid!)
  // After Ctrl+C there may be no time for `stop`.
  process.once('exit', kill)

  return {
    url: `http://127.0.0.1:${port}`,
    output: () => output,
    async stop() {
      process.off('exit', kill)
      kill()
      await closed
      await rm(folder, { recursive: true })
    },
  }
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}. ${value.message}`)
  return value
}

export async function webkit(): Promise<Driver> {
  const server = await startServer()
  let session: string
  try {
    await expect(() => send('GET', `${server.url}/status`)).toPass({ timeout: 30_000 })
    const { sessionId } = await send('POST', `${server.url}/session`, { capabilities: {} })
    session = `${server.url}/session/${sessionId}`
  } catch (cause) {
    await server.stop()
    throw new Error(`WebKit did not start.\n${server.output()}`, { cause })
  }
  const post = (command: string, body: object) => send('POST', `${session}/${command}`, body)

  return {
    open: (url) => post('url', { url }),
    type(keys) {
      const actions = [...keys].flatMap((key) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      )
      return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
    },
    run: (script, argument = '') =>
      post('execute/sync', { script: `return (${script})(...arguments)`, args: [argument] }),
    picture: () => send('GET', `${session}/screenshot`),
    close: () => send('DELETE', session).finally(server.stop),
  }
}
