import { render } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { vi } from 'vitest'

/** Puts the server's markup on the page. The function returned hydrates it and gives the errors. */
export function serve(page) {
  const report = vi.spyOn(console, 'error')
  const container = document.createElement('div')
  container.innerHTML = renderToString(page)
  document.body.append(container)
  return () => {
    render(page, { container, hydrate: true, onRecoverableError: report })
    return report.mock.calls
  }
}

/** The same, from a server whose only locale data is English. */
export function serveInEnglish(page) {
  const english = vi.spyOn(Number.prototype, 'toLocaleString')
  english.mockImplementation(function (_, options) {
    return Intl.NumberFormat('en', options).format(this)
  })
  const hydrate = serve(page)
  english.mockRestore()
  return hydrate
}
