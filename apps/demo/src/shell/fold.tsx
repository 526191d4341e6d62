import { useState, type ReactElement, type ReactNode } from 'react'

interface FoldProps {
  title: string
  startsOpen?: boolean
  /** While it is true the section opens, such as for a wrong field. Only the user closes it. */
  needsAttention?: boolean
  children: ReactNode
}

/** A part of a form that is folded away until it is wanted. */
export function Fold({
  title,
  startsOpen = false,
  needsAttention = false,
  children,
}: FoldProps): ReactElement {
  const [isOpen, setOpen] = useState(startsOpen || needsAttention)
  const [neededAttention, setNeededAttention] = useState(needsAttention)
  if (needsAttention !== neededAttention) {
    setNeededAttention(needsAttention)
    if (needsAttention) setOpen(true)
  }
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      <div className="settings">{children}</div>
    </details>
  )
}
