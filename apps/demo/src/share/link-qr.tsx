import type { ReactElement, Ref } from 'react'
import { isLocalLink, QrCode } from 'react-guess-game/online'
import { useWords } from '../words/language'

/** A link's QR code, with a warning if no other device could open it. */
export function LinkQr({ link, ref }: { link: string; ref?: Ref<SVGSVGElement> }): ReactElement {
  const words = useWords().site.share
  return (
    <>
      {isLocalLink(link) && (
        <p className="warning">
          {words.onlyHere} <code dir="ltr">npm start -- --host</code>
        </p>
      )}
      <QrCode ref={ref} text={link} label={words.qr} className="qr" />
    </>
  )
}
