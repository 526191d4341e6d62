'use client'

import { useEffect } from 'react'

/** Tells the tests that the page has hydrated. */
export function Ready() {
  useEffect(() => document.documentElement.setAttribute('data-ready', ''), [])
  return null
}
