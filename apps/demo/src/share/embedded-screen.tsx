import type { ReactElement, ReactNode } from 'react'

/** Any site may frame a game, and the result tells it nothing that its own link does not hold. */
export const tellParent = (result: object): void =>
  parent.postMessage({ type: 'gg-end', result }, '*')

/** A game alone, in another site's frame. */
export function EmbeddedScreen({
  title,
  children,
}: {
  title: string
  children: ReactNode
}): ReactElement {
  return (
    <main className="screen" data-variant="embedded">
      <h1>{title}</h1>
      {children}
    </main>
  )
}
