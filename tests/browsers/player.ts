import { expect } from '@playwright/test'
import type { Driver } from './drivers/driver'

/** Runs in the page: the label or the text of the control that has focus. */
function focusedName() {
  const control = document.activeElement as HTMLInputElement
  return control === document.body ? null : (control.labels?.[0] ?? control).textContent
}

/** Runs in the page: from now on, each draw from a range that starts at 1 gives `secret`. */
export function loadDice(secret: string) {
  const fair = crypto.getRandomValues.bind(crypto)
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array ? array.fill(Number(secret) - 1) : fair(array)
}

/** What a player at the keyboard does and sees. Each check waits until it holds. */
export function playerAt(tab: Driver) {
  const textsOf = (selector: string) =>
    tab.run(
      (selector) => [...document.querySelectorAll(selector)].map((item) => item.textContent),
      selector,
    )
  return {
    async tabTo(name: string) {
      // On a screen that is still loading, Tab would take Firefox's focus out of the page.
      await expect.poll(() => textsOf('label, button')).toContain(name)
      await expect(async () => {
        await tab.type('\t')
        expect(await tab.run(focusedName)).toBe(name)
      }).toPass({ intervals: [0], timeout: 30_000 })
    },
    expectFocus: (name: string) => expect.poll(() => tab.run(focusedName)).toBe(name),
    expectMessage: (text: string) => expect.poll(() => textsOf('.gg-feedback')).toEqual([text]),
    expectTurns: (...turns: string[]) =>
      expect.poll(() => textsOf('.gg-history li')).toEqual(turns),
  }
}
