import { JSDOM } from 'jsdom'

const { window } = new JSDOM()
globalThis.window = window
globalThis.document = window.document
globalThis.navigator ??= window.navigator
