import { openPage } from './open-page.js'
import { median, printTable, printTarget, tenths } from './report.js'

const LENGTHS = [1_000, 10_000]
const RUNS = 15

export async function timeResuming(browser) {
  const page = await openPage(browser, 'resuming')
  const samples = LENGTHS.map(() => [])
  // The lengths take turns, so that a busy moment falls on both.
  for (let run = 0; run < RUNS; run++) {
    for (const [index, turns] of LENGTHS.entries()) {
      samples[index].push(await page.evaluate((count) => window.bench.resume(count), turns))
    }
  }
  await page.close()

  const times = samples.map(median)
  const rows = LENGTHS.map((turns, index) => ({ turns, resume: tenths(times[index]) }))
  printTable('Median milliseconds to resume a saved round, CPU at full speed', rows)
  printTarget('Resuming 10,000 turns against 1,000', times[1] / times[0], 10)
}
