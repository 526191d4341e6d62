import { useState, type ReactElement } from 'react'
import type { Rules } from 'react-guess-game'
import { encode } from 'uqr'
import { Link } from 'wouter'
import { useWords } from '../words/language'
import { linkTo, makeGameRoute, newSeed } from './game-link'
import { ShareText } from './share-text'

export interface LinkPanelProps {
  rules: Rules
  /** The route of a game that already has one secret for everyone. Otherwise a new one is made. */
  route?: string
}

// It opens at the foot of the page, where a projector would not show it.
const reveal = (code: Element | null): void => void code?.scrollIntoView({ block: 'nearest' })

function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { data, size } = encode(text, { border: 4 })
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  )
  // Cameras need dark on light, whatever the page's colours are.
  return (
    <svg ref={reveal} role="img" aria-label={label} className="qr" viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  )
}

export default function LinkPanel({ rules, route }: LinkPanelProps): ReactElement {
  const words = useWords().site.share
  const [seed] = useState(newSeed)
  const newRoute = makeGameRoute({ ...rules, seed })
  const link = linkTo(route ?? newRoute)
  return (
    <div className="settings">
      {!route && <p className="muted">{words.newGame}</p>}
      <QrCode text={link} label={words.qr} />
      <ShareText label={words.link} text={link}>
        {!route && (
          <Link href={newRoute} className="button">
            {words.open}
          </Link>
        )}
      </ShareText>
    </div>
  )
}
