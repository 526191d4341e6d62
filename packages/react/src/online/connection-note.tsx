import type { Online } from '@core/online/types'
import type { ReactElement } from 'react'

interface ConnectionNoteProps extends Online {
  /** What to say while the first answer is awaited. */
  connecting: string
}

/** Says why nothing is happening, or why something was refused. It stays mounted, to be heard. */
export function ConnectionNote({
  connection,
  problem,
  connecting,
}: ConnectionNoteProps): ReactElement {
  const text = problem?.text ?? (connection === 'connecting' && connecting)
  return (
    <div className="gg-connection" aria-live="polite" data-problem={problem?.code}>
      {text && (
        <p key={text} className={problem ? 'gg-question' : 'gg-note'} dir="auto">
          {text}
        </p>
      )}
    </div>
  )
}
