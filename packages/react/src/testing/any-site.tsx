import { render, screen } from '@testing-library/react'
import { createRef } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, it } from 'vitest'
import { serveInEnglish } from './server'

/** Tests what every component promises a site. `Page` renders it with the props that it is given. */
export function itFitsAnySite(rootClass, Page) {
  it('its root takes a class, a style, a ref and other attributes', () => {
    const ref = createRef()
    render(<Page ref={ref} className="own" style={{ order: 2 }} title="Ours" />)
    expect(ref.current).toBe(screen.getByTitle('Ours'))
    expect(ref.current).toHaveClass(rootClass, 'own')
    expect(ref.current).toHaveStyle({ order: '2' })
  })

  it.each(['en', 'de', 'ar-EG'])('it hydrates in %s after a server with only English', (locale) => {
    const hydrate = serveInEnglish(<Page locale={locale} />)
    expect(hydrate()).toEqual([])
  })

  it("its server markup has nothing for a policy to block, and no form to nest in the host's", () => {
    const markup = renderToString(<Page />)
    expect(markup).toContain(rootClass)
    expect(markup).not.toMatch(/style=|<style|<script|<form|<button(?![^>]*form="gg-no-form")/)
  })
}
