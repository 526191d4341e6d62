const OLD_KEY = /^gg-demo:(assisted|mind-reader)$|^gg-round:(custom$|\/puzzle\?v=1&)/

/** Moves what earlier releases stored to today's keys. Only a browser that has some loads the code. */
export async function migrateOldKeys(): Promise<void> {
  try {
    if (!Object.keys(localStorage).some((key) => OLD_KEY.test(key))) return
    const { migrate } = await import('./migrate')
    migrate()
  } catch {
    // Storage is blocked, or the code did not load. The old keys stay for the next visit.
  }
}
