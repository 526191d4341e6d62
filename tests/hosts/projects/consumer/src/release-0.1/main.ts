// Written against release 0.1.0 (commit 83742a3), and never edited to fit a later release.
// If it stops compiling or running, the package has broken a site: fix the package.
import { cleanup } from '@testing-library/react'
import * as components from './components.js'
import './engine.js'
import * as hooks from './hooks.js'
import './locales.js'

async function main() {
  for (const use of Object.values({ ...hooks, ...components })) {
    await use()
    cleanup()
  }
  console.log('Release 0.1.0 still works.')
}

void main()
