import { openPage } from './open-page.js'
import { median, printTable, printTarget, tenths } from './report.js'

const RUNS = 15

async function timeAt(browser, games) {
  const page = await openPage(browser, 'records')
  await page.evaluate((count) => window.bench.fill(count), games)
  const times = { open: [], add: [] }
  for (let run = 0; run < RUNS; run++) {
    times.open.push(await page.evaluate(() => window.bench.open()))
    times.add.push(await page.evaluate(() => window.bench.add()))
  }
  await page.close()
  return { games, open: tenths(median(times.open)), add: tenths(median(times.add)) }
}

export async function timeRecords(browser) {
  const few = await timeAt(browser, 1_000)
  const many = await timeAt(browser, 10_000)
  printTable('Median milliseconds to the painted records, CPU at full speed', [few, many])
  printTarget('Opening 10,000 games against 1,000', many.open / few.open, 10)
  printTarget('Adding at 10,000 games against 1,000', many.add / few.add, 10)
  printTarget('Adding at 10,000 games', many.add, 50)
}
