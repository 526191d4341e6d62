import { launch, type KeyInput, type LaunchOptions } from 'puppeteer-core'
import { findChromium } from '../../../scripts/chromium.js'
import { findProgram, type Driver } from './driver'

const KEYS: Record<string, KeyInput> = { '\t': 'Tab', '\n': 'Enter', '\b': 'Backspace' }

async function start(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ defaultViewport: { width: 1024, height: 768 }, ...options })
  const page = await browser.newPage()
  return {
    open: (url) => page.goto(url),
    async type(keys) {
      for (const key of keys) await page.keyboard.press(KEYS[key] ?? (key as KeyInput))
    },
    run: (script, argument = '') => page.evaluate(script, argument),
    picture: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  }
}

export const chromium = () =>
  start({
    executablePath: findChromium() ?? findProgram(['chromium'], 'chromium'),
    // Chromium refuses to start its sandbox as root.
    args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  })

export const firefox = () =>
  start({
    browser: 'firefox',
    executablePath: findProgram(['firefox', 'firefox-esr'], 'firefox-esr'),
  })
