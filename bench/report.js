export const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]

export const median = (samples) => percentile(samples, 0.5)

export const tenths = (value) => Math.round(value * 10) / 10

export function printTable(title, rows) {
  console.log(`\n${title}`)
  console.table(rows)
}

function printVerdict(isMet, name, reached, target) {
  console.log(
    `${isMet ? 'met   ' : 'MISSED'} ${name}: ${Math.round(reached * 100) / 100}, ${target}`,
  )
}

export const printTarget = (name, reached, most) =>
  printVerdict(reached <= most, name, reached, `at most ${most}`)

export const printLeast = (name, reached, least) =>
  printVerdict(reached >= least, name, reached, `at least ${least}`)
