import { useState, type ReactElement } from 'react'
import type { Rules } from 'react-guess-game'
import { Link } from 'wouter'
import { useWords } from '../words/language'
import { linkTo, makeGameRoute, newSeed } from './game-link'
import { QrCode } from './qr-code'
import { ShareText } from './share-text'

export interface LinkPanelProps {
  rules: Rules
  /** The route of a game that already has one secret for everyone. Otherwise a new one is made. */
  route?: string
}

// It opens at the foot of the page, where a projector would not show it.
const reveal = (code: Element | null): void => void code?.scrollIntoView({ block: 'nearest' })

export default function LinkPanel({ rules, route }: LinkPanelProps): ReactElement {
  const words = useWords().site.share
  const [seed] = useState(newSeed)
  const newRoute = makeGameRoute({ ...rules, seed })
  const link = linkTo(route ?? newRoute)
  return (
    <div className="settings">
      {!route && <p className="muted">{words.newGame}</p>}
      <QrCode ref={reveal} link={link} />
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
