import { test as base, expect } from '@playwright/test'
import { execaNode } from 'execa'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const MAIN = fileURLToPath(new URL('../../apps/server/dist/main.js', import.meta.url))

export const PHONE = { viewport: { width: 390, height: 720 } }

export const test = base.extend<{ device }, { site: string }>({
  reducedMotion: 'reduce',
  /** What `npm start` runs, on a free port and an empty database. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, provide) => {
      const folder = mkdtempSync(join(tmpdir(), 'guess-online-'))
      const server = execaNode(MAIN, ['--port', '0', '--data', join(folder, 'guess.db')], {
        env: { DATABASE_URL: '' },
      })
      const { value: firstLine } = await server.iterable().next()
      await provide(`http://127.0.0.1:${/:(\d+)/.exec(firstLine)[1]}/`)
      server.kill()
      await server
      rmSync(folder, { recursive: true })
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, provide) => provide(site),
  /** Opens an address in a browser of its own. Its `replies` are all that the game server told it. */
  device: async ({ browser }, provide) => {
    const contexts = []
    const errors = []
    await provide(async (address, options = PHONE) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options })
      contexts.push(context)
      context.on('weberror', (error) => errors.push(error.error().message))
      const replies = []
      // In the page, since a reply that is followed by a reload cannot be read from outside.
      await context.exposeFunction('noteReply', (text) => replies.push(text))
      await context.addInitScript(() => {
        const send = fetch
        window.fetch = async (...request) => {
          const response = await send(...request)
          await window.noteReply(await response.clone().text())
          return response
        }
      })
      const page = Object.assign(await context.newPage(), { replies })
      await page.goto(address)
      return page
    })
    await Promise.all(contexts.map((context) => context.close()))
    expect(errors).toEqual([])
  },
})

/** Which of these numbers the server has sent to this page. */
export const heard = ({ replies }, ...numbers) =>
  numbers.filter((number) => new RegExp(`\\b${number}\\b`).test(replies.join('\n')))

export { expect }
