import type { Online } from '@core/online/types'
import type { ReactElement } from 'react'

interface ConnectionNoteProps extends Online {
  /** What to say until the first reply arrives. */
  connecting: string
}

/** Shows the connection's state or a refusal. It stays mounted, so screen readers announce changes. */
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
