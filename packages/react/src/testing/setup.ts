import '@testing-library/jest-dom/vitest'
import { unsaved } from '@core/records/stored-games'
import { cleanup } from '@testing-library/react'
import { afterEach, vi } from 'vitest'

afterEach(() => {
  cleanup()
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  globalThis.localStorage?.clear()
  unsaved.clear()
})
