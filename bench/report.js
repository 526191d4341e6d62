export const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]

export const median = (samples) => percentile(samples, 0.5)

export const tenths = (value) => Math.round(value * 10) / 10

export function printTable(title, rows) {
  console.log(`\n${title}`)
  console.table(rows)
}

export function printTarget(name, reached, most) {
  const figure = Math.round(reached * 100) / 100
  console.log(`${reached <= most ? 'met   ' : 'MISSED'} ${name}: ${figure}, at most ${most}`)
}
