import which from 'which'

/** One tab of a browser with a new profile. */
export interface Driver {
  open(url: string): Promise<unknown>
  /** Presses real keys, wherever focus is. `\t` is Tab, `\n` is Enter and `\b` is Backspace. */
  type(keys: string): Promise<unknown>
  /** Calls `script` in the page. Its argument and its result travel as JSON. */
  run<Result>(script: (argument: string) => Result, argument?: string): Promise<Result>
  /** What the tab shows, as a PNG in base 64. */
  picture(): Promise<string>
  /** Ends the browser, and every process that was started for it. */
  close(): Promise<void>
}

/** The path of the first of `names` that is installed. With none, the error names the package. */
export function findProgram(names: string[], debianPackage: string) {
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean)
  if (path) return path
  throw new Error(`${names[0]} is not on the PATH. On Debian: apt-get install ${debianPackage}`)
}
