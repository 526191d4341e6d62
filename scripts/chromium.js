import which from 'which'

// The headless shell is Chromium without its windows, and opens a test's tab much sooner.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']

/** The Chromium that `CHROMIUM` names, or one on the PATH. Without either, Playwright's own. */
export const findChromium = () =>
  process.env.CHROMIUM || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean)

export const launchOptions = { executablePath: findChromium() }
