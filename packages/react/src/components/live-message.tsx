import { forwardRef } from 'react'
import type { Message } from '../game/types'
import { joinTokens, type RootProps } from './root'

const FIRST_SENTENCE = /^(.*?[.!?])( .*)/s

/** A live region that stays mounted. A new child for each message makes a repeat heard too. */
export const LiveMessage = forwardRef<HTMLDivElement, RootProps & { message: Message | null }>(
  function LiveMessage({ message, className, ...props }, ref) {
    const [, headline = message?.text, detail] = FIRST_SENTENCE.exec(message?.text ?? '') ?? []
    return (
      <div role="status" {...props} ref={ref} className={joinTokens('gg-feedback', className)}>
        {message && (
          <p key={message.id} className="gg-message" dir="auto">
            <strong className="gg-headline">{headline}</strong>
            <span className="gg-detail">{detail}</span>
          </p>
        )}
      </div>
    )
  },
)
