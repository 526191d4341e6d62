import { expect } from '@playwright/test'
import { gameIn } from './support/player'
import { test } from './support/vite-site'

/** Runs in the page: each negative number, with its minus on the side where it is painted. */
function negativesAsPainted(root: Element) {
  const painted: string[] = []
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const text = walker.currentNode as Text
    const leftOf = (index: number) => {
      const range = new Range()
      range.setStart(text, index)
      range.setEnd(text, index + 1)
      return range.getBoundingClientRect().left
    }
    for (const { index, 1: digits } of text.data.matchAll(/[-−](\d+)/g)) {
      painted.push(leftOf(index) < leftOf(index + 1) ? `-${digits}` : `${digits}-`)
    }
  }
  return painted
}

for (const [words, layout, locale] of [
  ['English words', 'alone', undefined],
  ['Hebrew words and locale', 'hebrew', 'he'],
  ['Hebrew words and the default locale', 'hebrew', undefined],
] as const) {
  test(`right to left, a minus stays left of its digits: ${words}`, async ({ page, open }) => {
    const { field, guess, turns } = gameIn(page)
    await open({ dir: 'rtl', layout, game: { locale, min: -50, max: -10, secret: -20 } })
    await guess('-30')
    await expect(turns).toHaveCount(1)
    await expect(field).toHaveCSS('direction', 'ltr')
    // The prompt, the message and the history, in that order.
    const painted = await page.getByRole('main').evaluate(negativesAsPainted)
    expect(painted).toEqual(['-29', '-10', '-30', '-29', '-10', '-30'])
  })
}
