// Joins one tab's change with what other tabs have stored since. `before` and `mine` are the quiz
// before and after the change, and `theirs` is what storage holds.
import { isBack, isSame, removedFrom, type KeptQuiz, type Removed } from './kept-quiz'
import { MOST_QUESTIONS, type QuestionDraft } from './quiz-draft'

/** A change that a tab made to a quiz. */
export interface Edit {
  readonly before: KeptQuiz
  readonly after: KeptQuiz
}

type List<Item> = readonly Item[]

const namesOf = <Fields extends object>(fields: Fields): (keyof Fields)[] =>
  Object.keys(fields) as (keyof Fields)[]

const withId = <Item extends { id: string }>(list: List<Item>, id: string): Item | undefined =>
  list.find((item) => item.id === id)

function mergeFields<Fields extends object>(before: Fields, mine: Fields, theirs: Fields): Fields {
  const merged = { ...theirs }
  for (const name of namesOf({ ...before, ...mine })) {
    if (!isSame(before[name], mine[name])) merged[name] = mine[name]
  }
  // The maker reads a question again only when it is another object.
  return isSame(merged, mine) ? mine : merged
}

/** Every id of both lists, in the order of the tab that moved something. */
function mergeOrder(before: string[], mine: string[], theirs: string[]): string[] {
  const hasMoved = !isSame(
    before.filter((id) => mine.includes(id)),
    mine.filter((id) => before.includes(id)),
  )
  const [order, other] = hasMoved ? [[...mine], theirs] : [[...theirs], mine]
  other.forEach((id, index) => {
    if (!order.includes(id)) order.splice(order.indexOf(other[index - 1]!) + 1, 0, id)
  })
  return order
}

function mergeLists<Item extends { id: string }>(
  ...lists: [before: List<Item>, mine: List<Item>, theirs: List<Item>]
): Item[] {
  const idsOf = (list: List<Item>): string[] => list.map(({ id }) => id)
  return mergeOrder(idsOf(lists[0]), idsOf(lists[1]), idsOf(lists[2])).flatMap((id) => {
    const [before, mine, theirs] = lists.map((list) => withId(list, id))
    if (mine && theirs) return [mergeFields(before ?? mine, mine, theirs)]
    // One tab has it. It stays if it is new, or was changed while the other tab removed it.
    const item = (mine ?? theirs)!
    return isSame(item, before) ? [] : [item]
  })
}

/** Whether the merge replaces something that the other tab typed. */
function isOverwritten(
  before: QuestionDraft | undefined,
  theirs: QuestionDraft,
  merged: QuestionDraft | undefined,
): boolean {
  if (!before || !merged) return false
  return namesOf(theirs).some(
    (name) => !isSame(theirs[name], before[name]) && !isSame(theirs[name], merged[name]),
  )
}

/** The stored quiz with an edit made to it, field by field. It is safe to make an edit twice. */
export function applyEdit(stored: KeptQuiz | null, edit: Edit): KeptQuiz {
  if (!stored || isSame(stored, edit.before)) return edit.after
  const { draft: mine, at } = edit.after
  const before = edit.before.draft
  const theirs = stored.draft

  const merged = mergeLists(before.questions, mine.questions, theirs.questions)
  // Each tab may have removed the question that the other left.
  const questions = merged.length ? merged : mine.questions
  const whole = { ...mergeFields(before, mine, theirs), questions }
  const draft = { ...whole, questions: questions.slice(0, MOST_QUESTIONS) }

  // What a merge has no place for can be brought back.
  const setAside: Removed[] = [
    ...theirs.questions.flatMap((question, index) =>
      isOverwritten(withId(before.questions, question.id), question, withId(questions, question.id))
        ? removedFrom(theirs, index, 'question', at)
        : [],
    ),
    ...questions.flatMap((_, index) =>
      index < MOST_QUESTIONS ? [] : removedFrom(whole, index, 'question', at),
    ),
  ]
  const removed = [
    ...setAside,
    ...mergeLists(edit.before.removed, edit.after.removed, stored.removed),
  ].filter((item) => !isBack(item, draft))

  // It has no `deletedAt`: a change to a deleted quiz brings the quiz back.
  return { draft, removed, at: Math.max(at, stored.at) }
}
