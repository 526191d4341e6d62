import { readdirSync } from 'node:fs'
import { expectNoFaults } from '../demo/axe'
import { link } from '../demo/player'
import { built } from '../demo/site'
import { expect, test } from './site'

test('the manual keeps its links when it is opened as /manual', async ({ page, site }) => {
  await page.goto('manual')
  await link(page, 'All pages').click()
  await expect(page).toHaveURL(`${site}manual/index.html#manual`)
})

/** The words in the page's tables that lie on more than one line. A name's hyphens are part of it. */
function splitWords() {
  const split = []
  for (const table of document.querySelectorAll('table')) {
    const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT)
    while (texts.nextNode()) {
      const text = texts.currentNode
      const isName = text.parentElement.matches('code') && !text.data.includes(' ')
      for (const word of text.data.matchAll(isName ? /.+/g : /\w+/g)) {
        const range = new Range()
        range.setStart(text, word.index)
        range.setEnd(text, word.index + word[0].length)
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) split.push(word[0])
      }
    }
  }
  return split
}

for (const width of [360, 1280]) {
  test(`at ${width} pixels, no table splits a name or widens the page`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 })
    for (const file of readdirSync(`${built}/manual`).filter((name) => name.endsWith('.html'))) {
      await page.goto(`manual/${file}`)
      expect(await page.evaluate(splitWords), file).toEqual([])
      expect(await page.evaluate(() => document.documentElement.scrollWidth), file).toBe(width)
    }
    await page.goto('manual/element.html')
    await expectNoFaults(page, 'a page with tables')
  })
}
