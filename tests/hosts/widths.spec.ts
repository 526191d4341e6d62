import { expect } from '@playwright/test'
import { allParts, enter, overflow, part } from './support/parts'
import { test } from './support/vite-site'

const CENTRED_FLEX = 'display: flex; justify-content: center'
const CENTRED_GRID = 'display: grid; place-items: center'
const PARENTS = [
  'div { display: block }',
  `div { ${CENTRED_FLEX} }`,
  `div { ${CENTRED_GRID} }`,
  'div { display: flex; flex-direction: column; align-items: center }',
  'div { display: inline-block }',
  'div { float: left }',
  'div { width: fit-content }',
  'div { display: table }',
]
  .map((rule) => `section > ${rule}`)
  .concat(`section { ${CENTRED_FLEX} }`, `section { ${CENTRED_GRID} }`)

/** Runs in the page: each component's width in each kind of parent. */
function widthsIn(roots: Element[], parents: string[]) {
  const style = document.head.appendChild(document.createElement('style'))
  const widths = parents.flatMap((parent) => {
    style.textContent = `section { clear: both } ${parent}`
    const { scrollWidth, clientWidth } = document.documentElement
    return [
      [`sideways scroll in ${parent}`, scrollWidth - clientWidth],
      ...roots.map((root) => [
        `${root.closest('section')!.ariaLabel} in ${parent}`,
        (root as HTMLElement).offsetWidth,
      ]),
    ]
  })
  style.remove()
  return Object.fromEntries(widths) as Record<string, number>
}

for (const width of [320, 1280]) {
  test(`every component keeps its width in any parent, at ${width} px`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 800 })
    await open({ layout: 'parts' })
    const measure = () => allParts(page).evaluateAll(widthsIn, PARENTS)
    const atFirst = await measure()
    for (const texts of [['500000'], ['1.000'], ['250000', '125000', '7', '99999'], ['42']]) {
      for (const name of ['GuessGame', 'GuessInput', 'GuessDuel']) {
        await enter(part(page, name), ...texts)
      }
      await part(page, 'NumberGrid').getByRole('button').nth(texts[0]!.length).press('Enter')
      await part(page, 'MindReader').getByRole('button', { name: 'Higher' }).press('Enter')
      expect(await measure(), `after ${texts}`).toMatchObject(atFirst)
    }

    const misfits = Object.entries(await measure()).filter(([name, pixels]) =>
      name.startsWith('sideways') ? pixels > 0 : pixels < (/^\w+Button /.test(name) ? 44 : 240),
    )
    expect(misfits).toEqual([])
    expect(await overflow(page)).toBe(0)
  })
}
