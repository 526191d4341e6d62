import { JSDOM } from 'jsdom'

const { window } = new JSDOM('', { url: 'http://localhost', pretendToBeVisual: true })

// A page's globals are its window's.
for (const name of Object.getOwnPropertyNames(window)) {
  if (!(name in globalThis)) globalThis[name] = window[name]
}
for (const name of ['addEventListener', 'removeEventListener', 'dispatchEvent']) {
  globalThis[name] = window[name].bind(window)
}
// Node has events of its own, which jsdom refuses.
for (const name of ['Event', 'CustomEvent']) globalThis[name] = window[name]
