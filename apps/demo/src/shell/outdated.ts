let isOutdated = false

/** Call it when another tab has taken a new release, which removes this release's files. */
export function noteOutdated(): void {
  isOutdated = true
}

/** What to say when a file did not load: `cause`, unless the file is gone and an update would help. */
export const whyNotLoaded = (cause: string, needsUpdate: string): string =>
  isOutdated ? needsUpdate : cause
