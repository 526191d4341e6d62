import type { RoomLabels } from '@core/language/labels/room'
import type { Words } from '@core/language/words'
import { memo, type ReactElement } from 'react'
import { encode } from 'uqr'

const THIS_MACHINE = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/

/** A longer link would not scan, or not fit at all. */
const LONGEST_IN_QR = 700

// Memoised, since a board renders again at every guess.
const QrCode = memo(function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: 4 })
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  )
  // Cameras need dark on light, whatever the page's colours are.
  return (
    <svg
      role="img"
      aria-label={label}
      className="gg-qr"
      width="200"
      viewBox={`0 0 ${size} ${size}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  )
})

interface InvitationProps {
  code: string
  link: string | undefined
  words: Words<RoomLabels>
}

/** The three ways into a room. It shows only once the room has loaded, so never on a server. */
export function Invitation({
  code,
  link = location.href,
  words: { say },
}: InvitationProps): ReactElement {
  const isLocal = THIS_MACHINE.test(link)
  const lastPart = link.lastIndexOf('/') + 1
  return (
    <div className="gg-invitation">
      {link.length <= LONGEST_IN_QR && <QrCode text={link} label={say.qrCode} />}
      <p className="gg-code">
        <span className="gg-note">{say.roomCode}</span>{' '}
        <b translate="no" dir="ltr">
          {code}
        </b>
      </p>
      <a className="gg-link" href={link} title={say.roomLink} dir="ltr" translate="no">
        {/* A long link breaks before its last part, so the code stays in one piece. */}
        {link.slice(0, lastPart)}
        <wbr />
        {link.slice(lastPart)}
      </a>
      {isLocal && (
        <p className="gg-note" dir="auto">
          {say.localLink}
        </p>
      )}
    </div>
  )
}
