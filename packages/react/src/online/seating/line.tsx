import type { ReactElement } from 'react'

interface LineProps {
  className: string
  text: string | null | undefined
}

/** A paragraph in the direction of its own text. With no text it is left out. */
export function Line({ className, text }: LineProps): ReactElement | null {
  if (!text) return null
  return (
    <p className={className} dir="auto">
      {text}
    </p>
  )
}
