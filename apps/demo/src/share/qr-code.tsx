import type { ReactElement, Ref } from 'react'
import { encode } from 'uqr'
import { useWords } from '../words/language'
import { isOnThisComputer } from './use-server'

/** A link, for a camera. It says so if no other device could open it. */
export function QrCode({ link, ref }: { link: string; ref?: Ref<SVGSVGElement> }): ReactElement {
  const words = useWords().site.share
  const { data, size } = encode(link, { border: 4 })
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  )
  // Cameras need dark on light, whatever the page's colours are.
  return (
    <>
      {isOnThisComputer(link) && (
        <p className="warning">
          {words.onlyHere} <code dir="ltr">npm start -- --host</code>
        </p>
      )}
      <svg
        ref={ref}
        role="img"
        aria-label={words.qr}
        className="qr"
        viewBox={`0 0 ${size} ${size}`}
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
      </svg>
    </>
  )
}
