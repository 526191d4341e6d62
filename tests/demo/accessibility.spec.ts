import { expectNoFaults } from './axe'
import { test } from './site'
import { TOURS } from './tours'

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing in ${name}, in light and dark`, async ({ page }) => {
    for await (const stop of tour(page)) await expectNoFaults(page, stop)
  })
}
