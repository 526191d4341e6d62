// A sheet that is corrected and taken again must not double the quiz's questions.

interface Worded {
  readonly question: string
}

/** The same for a wording with other capitals, spaces or closing marks. */
const keyOf = ({ question }: Worded): string =>
  question
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|[?\u061f.:!\s]+$/g, '')

/** For each added question, the index of the present one that it replaces, or -1. None is replaced twice. */
export function findReplaced(present: readonly Worded[], added: readonly Worded[]): number[] {
  const free: (string | null)[] = present.map(keyOf)
  return added.map((question) => {
    const index = free.indexOf(keyOf(question))
    if (index >= 0) free[index] = null
    return index
  })
}

/** Each added question in the place of the one with its wording, and the others at the end. */
export function merge<Draft extends Worded>(
  present: readonly Draft[],
  added: readonly Draft[],
  update: (old: Draft, added: Draft) => Draft,
): Draft[] {
  const all = [...present]
  for (const [at, index] of findReplaced(present, added).entries()) {
    if (index < 0) all.push(added[at]!)
    else all[index] = update(present[index]!, added[at]!)
  }
  return all
}
