import which from 'which'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

/** The Chromium that `CHROMIUM` names, or one on the PATH. Without either, Playwright's own. */
export const findChromium = () =>
  process.env.CHROMIUM || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean)

export const launchOptions = { executablePath: findChromium() }
