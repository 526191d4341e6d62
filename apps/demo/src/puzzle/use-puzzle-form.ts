import { useMemo, useState } from 'react'
import { worstCase } from 'react-guess-game/engine'
import { useStoredInTab } from '../shell/use-stored'
import { useWords, type Words } from '../words/language'
import { NEW_DRAFT, reviveDraft, type Draft } from './draft'
import { readDraft, type DraftReading } from './read-draft'
import { translateDraft } from './translate-draft'

/** What was typed, and what it comes to. */
export interface PuzzleFormState extends DraftReading {
  readonly draft: Draft
  readonly setDraft: (draft: Draft) => void
}

/** The guesses that are always enough for the draft's range, or `null` while that is wrong. */
function guessesFor(draft: Draft, words: Words): string | null {
  const { range } = readDraft(draft, words)
  return range && String(worstCase(range.max - range.min + 1))
}

/** The state of a `PuzzleForm`, and the puzzle that it yields. With a `name`, each tab stores its own draft. */
export function usePuzzleForm(name: string | undefined, first = NEW_DRAFT): PuzzleFormState {
  const words = useWords()
  const [stored, store] = useStoredInTab(name, first, reviveDraft)
  const draft = useMemo(() => translateDraft(stored, words.locale), [stored, words.locale])
  const [hasOwnGuesses, setOwnGuesses] = useState(
    () => draft.maxGuesses !== guessesFor(draft, words),
  )

  // The guesses follow the range until the maker types a number of their own.
  function setDraft(next: Draft): void {
    const isOwn = hasOwnGuesses || next.maxGuesses !== draft.maxGuesses
    setOwnGuesses(isOwn)
    store(isOwn ? next : { ...next, maxGuesses: guessesFor(next, words) ?? next.maxGuesses })
  }

  return { draft, setDraft, ...readDraft(draft, words) }
}
