import { expect, test as base } from '@playwright/test'

/** A test that fails if any of its tabs throws, or logs an error or a warning. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const complaints: string[] = []
    context.on('weberror', (thrown) => complaints.push(String(thrown.error())))
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text())
    })
    await use(context)
    expect(complaints, 'the console stays clean').toEqual([])
  },
})
