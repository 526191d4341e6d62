import { useStored } from '../shell/use-stored'
import { useWords } from '../words/language'
import { NEW_DRAFT, reviveDraft, type Draft } from './draft'
import { readDraft, type DraftReading } from './read-draft'

/** What was typed, and what it comes to. */
export interface PuzzleFormState extends DraftReading {
  readonly draft: Draft
  readonly setDraft: (draft: Draft) => void
}

/** The state of a `PuzzleForm`, and the puzzle that it yields. The draft is stored under `name`. */
export function usePuzzleForm(name: string): PuzzleFormState {
  const [draft, setDraft] = useStored(name, NEW_DRAFT, reviveDraft)
  return { draft, setDraft, ...readDraft(draft, useWords()) }
}
