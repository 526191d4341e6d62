// The browser tests are never skipped: a machine without Chromium gets one, or the run fails.
import { execSync } from 'node:child_process'
import which from 'which'
import { findChromium } from './chromium.js'

const run = (command) => execSync(command, { stdio: 'inherit' })

if (!findChromium()) {
  // Debian has this package. Ubuntu has only a snap.
  const hasPackage = () =>
    /Candidate: \d/.test(execSync('apt-cache policy chromium-headless-shell').toString())
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })
  if (canUseApt) run('apt-get update')
  if (canUseApt && hasPackage())
    run('apt-get install --yes chromium-headless-shell fonts-noto-core')
  else run(`playwright install chromium${canUseApt ? ' --with-deps' : ''}`)
}
