import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bringBack, withDraft } from './kept-quiz'
import { applyEdit } from './merge'
import { NEW_QUESTION, NEW_QUIZ } from './quiz-draft'
import { fromRecords, toRecords } from './quiz-records'

const PHOTO = 'data:image/gif;base64,AAAA'
const OTHER_PHOTO = 'data:image/gif;base64,BBBB'

const asked = (id) => ({ ...NEW_QUESTION, id, question: id })
const quizOf = (...ids) => ({
  draft: { ...NEW_QUIZ, questions: ids.map(asked) },
  removed: [],
  at: 1,
})
const idsIn = ({ draft }) => draft.questions.map(({ id }) => id)

const changing = (change) => (quiz) =>
  withDraft(quiz, { ...quiz.draft, questions: change(quiz.draft.questions) }, 2)
const add = (id) => changing((all) => [...all, asked(id)])
const remove = (id) => changing((all) => all.filter((each) => each.id !== id))
const reverse = changing((all) => all.toReversed())
const type = (id, entries) =>
  changing((all) => all.map((each) => (each.id === id ? { ...each, ...entries } : each)))

/** Both tabs start from `before`, and the second writes last. */
const inTwoTabs = (before, first, second) =>
  applyEdit(first(before), { before, after: second(before) })

test('two fields of one question, each typed in its own tab, are both kept', () => {
  const merged = inTwoTabs(quizOf('a'), type('a', { picture: PHOTO }), type('a', { answer: '3' }))
  expect(merged.draft.questions).toEqual([{ ...asked('a'), picture: PHOTO, answer: '3' }])
  expect(merged.removed).toEqual([])
})

test('a key goes to its question, wherever the other tab has moved it', () => {
  const steps = [reverse, type('a', { answer: '3' })]
  for (const [first, second] of [steps, steps.toReversed()]) {
    expect(inTwoTabs(quizOf('a', 'b'), first, second).draft.questions).toEqual([
      asked('b'),
      { ...asked('a'), answer: '3' },
    ])
  }
})

test('a question stays removed, unless the other tab typed in it', () => {
  expect(idsIn(inTwoTabs(quizOf('a', 'b'), remove('b'), add('c')))).toEqual(['a', 'c'])
  expect(idsIn(inTwoTabs(quizOf('a', 'b'), remove('b'), type('b', { answer: '3' })))).toEqual([
    'a',
    'b',
  ])
})

test('when both tabs type in one field, the earlier text can be brought back', () => {
  const merged = inTwoTabs(quizOf('a'), type('a', { answer: '1' }), type('a', { answer: '2' }))
  const { draft } = bringBack(merged, merged.removed[0], 3)
  expect(draft.questions.map(({ answer }) => answer)).toEqual(['1', '2'])
})

test('two tabs cannot leave a quiz with no question, or with 51', () => {
  expect(idsIn(inTwoTabs(quizOf('a', 'b'), remove('a'), remove('b')))).toEqual(['a'])
  const full = inTwoTabs(
    quizOf(...Array.from({ length: 49 }, (_, n) => `q${n}`)),
    add('x'),
    add('y'),
  )
  expect(idsIn(full).slice(48)).toEqual(['q48', 'y'])
  expect(full.removed.map(({ question }) => question.id)).toEqual(['x'])
  expect(bringBack(full, full.removed[0], 3)).toBe(full)
})

test('a replaced photo is swapped back, and one whose question has gone brings it along', () => {
  const replaced = type('a', { picture: OTHER_PHOTO })(
    type('a', { picture: PHOTO })(quizOf('a', 'b')),
  )
  const swapped = bringBack(replaced, replaced.removed[0], 3)
  expect(swapped.draft.questions[0].picture).toBe(PHOTO)
  expect(swapped.removed.map(({ question }) => question.picture)).toEqual([OTHER_PHOTO])

  const gone = remove('a')(replaced)
  const back = bringBack(gone, gone.removed[1], 3)
  expect(back.draft.questions.map(({ picture }) => picture)).toEqual([PHOTO, ''])
  expect(back.removed).toEqual([gone.removed[0]])
})

test('whatever two tabs do, all that they typed is in the quiz or can be brought back', () => {
  const id = fc.constantFrom('a', 'b', 'c')
  const steps = fc.array(
    fc.tuple(fc.constantFrom('add', 'remove', 'reverse', 'answer', 'picture'), id),
    { maxLength: 5 },
  )
  const run = (tab, chosen) => (start) =>
    chosen.reduce((quiz, [step, at], count) => {
      if (step === 'add') return add(`${tab}${count}`)(quiz)
      if (step === 'reverse') return reverse(quiz)
      if (step === 'remove') return idsIn(quiz).length > 1 ? remove(at)(quiz) : quiz
      return type(at, { [step]: `${step === 'picture' ? PHOTO : ''}${tab}${count}` })(quiz)
    }, start)
  const textsIn = ({ draft, removed }) =>
    [...draft.questions, ...removed.map(({ question }) => question)]
      .flatMap(({ question, answer, picture }) => [question, answer, picture])
      .filter(Boolean)

  fc.assert(
    fc.property(steps, steps, (first, second) => {
      const before = quizOf('a', 'b', 'c')
      const [theirs, after] = [run('x', first)(before), run('y', second)(before)]
      const merged = applyEdit(theirs, { before, after })
      expect(textsIn(merged)).toEqual(
        expect.arrayContaining([...textsIn(theirs), ...textsIn(after)]),
      )

      // A page that closes cannot know whether its last edit was written, so it is made again.
      const again = applyEdit(merged, { before, after })
      expect(textsIn(again)).toEqual(expect.arrayContaining(textsIn(merged)))
      expect(idsIn(again).toSorted()).toEqual(idsIn(merged).toSorted())

      const { records, photos } = toRecords(merged, new Map())
      expect(fromRecords(records, (name) => photos.get(name))).toEqual(merged)
    }),
    { seed: 20, numRuns: 500 },
  )
})
