import fc from 'fast-check'

// A fixed seed, so that a property that fails once fails every time.
fc.configureGlobal({ seed: 20261225 })
