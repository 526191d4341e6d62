import { en } from 'react-guess-game/locales'
import { describe, expect, it } from 'vitest'
import { decimalMarkOf } from '../../puzzle/decimal-mark'
import { CHOICES } from '../../puzzle/draft'
import { site } from '../../words/en'
import { NEW_QUESTION, withDecimalMark, writeQuizDraft } from '../kept/quiz-draft'
import { readyQuizzes } from '../ready-quizzes'
import { goodGuesses } from './good-guesses'
import { readQuestion } from './read-question'

const wordsIn = (locale) => ({ site: site(String), labels: en, locale })
const read = (entries) =>
  readQuestion({ ...NEW_QUESTION, question: 'Q', ...entries }, wordsIn('en-US'))

describe.each(['en-US', 'en-GB', 'es', 'es-MX', 'ar-EG', 'fr'])('in %s', (locale) => {
  const amounts = [
    ...CHOICES.unit.map((unit) => ({ unit, decimals: 3 })),
    { currency: 'GBP', decimals: 2 },
    { currency: 'USD', decimals: 1, suffix: 'billion' },
    { suffix: 'sweets' },
  ]
  const questions = [
    ...amounts.map((amount) => ({
      question: 'Q',
      secret: 2350,
      min: -1000,
      max: 1_250_000,
      amount,
    })),
    { question: 'Q', amount: { unit: 'kilogram', decimals: 2 } },
    ...[...readyQuizzes(site(String)).values()].flatMap((quiz) => quiz.questions),
  ]

  it('the maker reads back each question that it is given', () => {
    const draft = withDecimalMark(writeQuizDraft({ questions }, locale), decimalMarkOf(locale))
    const readBack = draft.questions.map((each) => readQuestion(each, wordsIn(locale)).question)
    expect(readBack).toMatchObject(questions)
  })
})

it.each([
  [{ answer: '1969' }, 'lowest'],
  [{ answer: '1969', lowest: '1900' }, 'highest'],
  [{ answer: '0' }, 'lowest'],
  [{ answer: '-40', zeroAt: '10' }, 'lowest'],
  [{ highest: '0' }, 'highest'],
  [{ answer: '50', highest: '40' }, 'answer'],
  [{ answer: '340', zeroAt: '2.5' }, 'zeroAt'],
  [{ answer: '340', zeroAt: '-5%' }, 'zeroAt'],
  [{ answer: '2 kg', unit: '£' }, 'unit'],
  [{ picture: 'http://example.com/jar.png' }, 'picture'],
  [{ question: ' ' }, 'question'],
])('%j has its problem at %s', (entries, name) => {
  expect(Object.keys(read(entries).problems)).toEqual([name])
})

it.each([
  [{ answer: '1,969' }, { secret: 1969 }],
  [{ answer: '1969 sweets' }, { secret: 1969 }],
  [{ answer: '1969', zeroAt: '20' }, { zeroAt: 20 }],
  [{ answer: '£12.99', zeroAt: '2' }, { zeroAt: 200 }],
  [{ answer: '1500', zeroAt: '8.2%' }, { zeroAt: '8.2%' }],
  [{ answer: '71%', zeroAt: '20%' }, { zeroAt: 20 }],
])('%j is read as %j', (entries, question) => {
  expect(read(entries).question).toMatchObject(question)
})

it.each([
  [{ secret: 340 }, { min: 170, max: 510 }],
  [
    { secret: 1299, overLoses: true },
    { min: 650, max: 1299 },
  ],
  [
    { secret: -10, min: -100, max: 0 },
    { min: -35, max: 0 },
  ],
])('in %j the guesses %j score 50', (question, range) => {
  expect(goodGuesses(question)).toEqual(range)
})
