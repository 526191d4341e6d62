import type { SeatingLabels } from '@core/language/labels/seating'
import { nameInSentence } from '@core/language/names'
import type { Words } from '@core/language/words'
import type { PlaceRequest } from '@engine/protocol'
import { useId, useRef, type MouseEvent, type ReactElement } from 'react'
import { Button } from '../../../controls/button'
import { isDoubleClick } from '../../../controls/double-press'

interface PlaceRequestsProps {
  requests: readonly PlaceRequest[]
  onAnswer: (id: string, admitted: boolean) => void
  words: Words<SeatingLabels>
}

function questionFor({ name }: PlaceRequest, { say }: Words<SeatingLabels>): string {
  const inSentence = (text: string): string => nameInSentence(text, say.asksForPlace(''))
  if (name !== null) return say.asksForPlace(inSentence(name))
  return say.asksToReturn({ name: '', removedAs: '' })
}

/** Asks the host about each visitor who wants a place back. It is a live region, so it stays mounted. */
export function PlaceRequests({ requests, onAnswer, words }: PlaceRequestsProps): ReactElement {
  const prefix = useId()
  const region = useRef<HTMLDivElement>(null)

  function answer(click: MouseEvent, id: string, admitted: boolean): void {
    // The next request moves under the pointer, so a double click must not answer that one too.
    if (isDoubleClick(click)) return
    // The pressed button is about to be removed, so keep focus nearby.
    region.current!.focus()
    onAnswer(id, admitted)
  }

  return (
    <div ref={region} className="gg-requests" aria-live="polite" tabIndex={-1}>
      {requests.map((request) => (
        <div key={request.id} role="group" aria-labelledby={prefix + request.id}>
          <p id={prefix + request.id}>{questionFor(request, words)}</p>
          <Button onClick={(click) => answer(click, request.id, true)}>
            {words.say.admitButton}
          </Button>
          <Button className="gg-quiet" onClick={(click) => answer(click, request.id, false)}>
            {words.say.refuseButton}
          </Button>
        </div>
      ))}
    </div>
  )
}
