import { virtual } from '@guidepup/virtual-screen-reader'
import { onTestFinished } from 'vitest'

/**
 * The virtual reader speaks a live region for any mutation, even of a `data-` attribute. ARIA's
 * default, `aria-relevant="additions text"`, is to speak only what is added or rewritten.
 */
class RelevantChanges extends MutationObserver {
  constructor(report) {
    const isRelevant = ({ type, addedNodes }) => type === 'characterData' || addedNodes.length > 0
    super((changes) => report(changes.filter(isRelevant)))
  }
}

/** Starts a screen reader. The function that it returns gives what was said since its last call. */
export async function listenTo(container) {
  await virtual.start({ container, window: { MutationObserver: RelevantChanges } })
  onTestFinished(() => virtual.stop())
  let taken = (await virtual.spokenPhraseLog()).length
  return async () => {
    const spoken = (await virtual.spokenPhraseLog()).slice(taken)
    taken += spoken.length
    return spoken
  }
}
