import { expect } from '@playwright/test'
import { enter } from './support/parts'
import { test } from './support/vite-site'

/** Runs in the page: the words in the order in which they are painted, from the left. */
function fromTheLeft(root: Element, words: string[]) {
  const lefts = new Map<string, number>()
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const text = walker.currentNode as Text
    for (const word of words.filter((each) => text.data.includes(each))) {
      const range = new Range()
      range.setStart(text, text.data.indexOf(word))
      range.setEnd(text, text.data.indexOf(word) + word.length)
      lefts.set(word, range.getBoundingClientRect().left)
    }
  }
  return [...lefts].sort((a, b) => a[1] - b[1]).map(([word]) => word)
}

const duelWith = (name: string) => ({
  max: 100,
  players: [
    { name, secret: 42 },
    { name: 'Bo', secret: 42 },
  ],
})

for (const dir of ['ltr', 'rtl'] as const) {
  test(`an Arabic name does not turn an English sentence, on a page that is ${dir}`, async ({
    page,
    open,
  }) => {
    await open({ layout: 'duel', dir, game: duelWith('محمد') })
    await enter(page.getByRole('main'), '40')
    const headline = page.getByRole('status').locator('.gg-headline')
    await expect(headline).toContainText('40 is too low')
    const words = ['محمد', ':', 'Wrong', '40', 'low', '.']
    expect(await headline.evaluate(fromTheLeft, words)).toEqual(words)
  })
}

test('an English name does not turn an Arabic sentence', async ({ page, open }) => {
  await open({ layout: 'arabicDuel', dir: 'rtl', game: duelWith('Ada') })
  await enter(page.getByRole('main'), '40')
  const headline = page.getByRole('status').locator('.gg-headline')
  await expect(headline).toContainText('40')
  const words = ['40', ':', 'Ada']
  expect(await headline.evaluate(fromTheLeft, words)).toEqual(words)
})
