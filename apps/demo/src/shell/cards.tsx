import type { ReactElement, ReactNode } from 'react'
import { Link } from 'wouter'

/** A link to a game, with what it is about. */
export interface Card {
  href: string
  title: string
  text: string
  aside?: string
  picture?: ReactNode
}

/** Links, as a grid of cards. */
export function Cards({ cards }: { cards: readonly Card[] }): ReactElement {
  return (
    <ul className="cards">
      {cards.map(({ href, title, text, aside, picture }) => (
        <li key={href}>
          <Link href={href}>
            {picture}
            <div>
              <strong>{title}</strong> <span>{text}</span> {aside && <em>{aside}</em>}
            </div>
          </Link>
        </li>
      ))}
    </ul>
  )
}
