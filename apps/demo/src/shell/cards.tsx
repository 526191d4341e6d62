import type { ReactElement } from 'react'
import { Link } from 'wouter'

export interface Card {
  href: string
  title: string
  text: string
  aside?: string
}

export function Cards({ cards }: { cards: readonly Card[] }): ReactElement {
  return (
    <ul className="cards">
      {cards.map(({ href, title, text, aside }) => (
        <li key={href}>
          <Link href={href}>
            <strong>{title}</strong> <span>{text}</span> {aside && <em>{aside}</em>}
          </Link>
        </li>
      ))}
    </ul>
  )
}
