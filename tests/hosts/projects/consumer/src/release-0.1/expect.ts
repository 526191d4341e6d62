// Written against release 0.1.0 (commit 83742a3), and never edited to fit a later release.
// If it stops compiling or running, the package has broken a site: fix the package.

/** Throws unless the two are the same as JSON. */
export function same<Value>(actual: Value, expected: NoInfer<Value>) {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value))
  if (got !== wanted) throw new Error(`Expected ${wanted}, but got ${got}.`)
}

/** Throws unless the text holds the words, whatever marks of direction lie between them. */
export function says(text: string | null | undefined, words: string) {
  if (!text?.replace(/\p{Cf}/gu, '').includes(words)) throw new Error(`"${text}" lacks "${words}".`)
}
