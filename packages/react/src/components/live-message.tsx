import { forwardRef } from 'react'
import type { Message } from '../game/types'
import { joinTokens, type RootProps } from './root'

interface LiveMessageProps extends RootProps {
  message: Message | null
  /** Names that the message may hold. A full stop inside one ends no sentence. */
  names?: readonly string[]
}

function firstSentenceLength(text: string, names: readonly string[] = []): number {
  const masked = names.reduce((rest, name) => rest.replaceAll(name, '_'.repeat(name.length)), text)
  return masked.search(/[.!?] /) + 1 || text.length
}

/** A live region that stays mounted. A new child for each message makes a repeat heard too. */
export const LiveMessage = forwardRef<HTMLDivElement, LiveMessageProps>(function LiveMessage(
  { message, names, className, ...props },
  ref,
) {
  const split = firstSentenceLength(message?.text ?? '', names)
  return (
    <div role="status" {...props} ref={ref} className={joinTokens('gg-feedback', className)}>
      {message && (
        <p key={message.id} className="gg-message" dir="auto">
          <strong className="gg-headline">{message.text.slice(0, split)}</strong>
          <span className="gg-detail">{message.text.slice(split)}</span>
        </p>
      )}
    </div>
  )
})
