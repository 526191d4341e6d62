import { expectNoFaults } from './axe'
import { heading, link } from './player'
import { expect, test } from './site'

test('the library’s screen leads to the manual, in which every link leads somewhere', async ({
  page,
}) => {
  await page.goto('#/library')
  await link(page, 'Read the manual').click()
  await expect(heading(page)).toHaveText('react-guess-game')
  await expectNoFaults(page, 'the manual')

  const folder = new URL('.', page.url()).href
  const [targets, links] = [new Set(), new Set([page.url()])]
  // A set's loop also visits what is added during it.
  for (const address of links) {
    const [file] = address.split('#')
    if (targets.has(file)) continue
    await page.goto(file)
    await expect(link(page, 'All pages'), file).toBeVisible()
    targets.add(file)
    const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id))
    ids.forEach((id) => targets.add(`${file}#${id}`))
    const found = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href))
    found.filter((href) => href.startsWith(folder)).forEach((href) => links.add(href))
  }
  expect(links.size).toBeGreaterThan(20)
  expect([...links].filter((address) => !targets.has(address))).toEqual([])
})
