import { feedback } from './player'
import { expect, test } from './site'

/** Runs in the page: the characters of an element, from left to right as they are painted. */
function asPainted(element: Element) {
  const text = element.firstChild as Text
  const painted = [...text.data].map((character, index) => {
    const range = new Range()
    range.setStart(text, index)
    range.setEnd(text, index + 1)
    return { character, left: range.getBoundingClientRect().left }
  })
  return painted
    .filter(({ character }) => !/[\s\p{Cf}]/u.test(character))
    .sort((a, b) => a.left - b.left)
    .map(({ character }) => character)
    .join('')
}

// Arabic is read from the right, so a unit is painted left of its number.
for (const [amount, typed, painted] of [
  ['currency="USD" decimals="2"', '12.99', 'US$12.99'],
  ['currency="GBP" decimals="0"', '12', 'UK£12'],
  ['unit="celsius"', '12', '\u0645°12'],
  ['unit="celsius"', '-12', '\u0645°-12'],
]) {
  test(`in an Arabic sentence, ${typed} with ${amount} stays whole`, async ({ page }) => {
    await page.route('**/arabic.html', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: `<html lang="ar-u-nu-latn" dir="rtl"><script src="guess-game.js"></script>
          <guess-game min="-50" max="50" secret="40" line ${amount}></guess-game>`,
      }),
    )
    await page.goto('arabic.html')
    await page.getByRole('textbox', { name: 'تخمينك' }).fill(typed)
    await page.keyboard.press('Enter')
    expect(await feedback(page).locator('.gg-headline').evaluate(asPainted)).toContain(painted)
  })
}
