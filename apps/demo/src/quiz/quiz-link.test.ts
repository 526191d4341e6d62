import { expect, test } from 'vitest'
import { checksumOf } from '../share/checksum'
import { makeQuizRoute, parseQuizQuery, storageKeyOf } from './quiz-link'

const VERSION_1 =
  'v=1&p=AtLGapU4ix8xzl6_Hya3aes0n-sF1zae9XTKef9YOpAA6UvPpRzvb8G4L5o2xhhn2zKyAGblEfBDv812n3jJ5nzTLrMUYNAY61qCug-XOp7sApsgkBB_hjWqGmOxFvpS3LJ64w&c=66f57fde'
const VERSION_2 =
  'v=2&p=Ap7yctlguFhGwFq4Uia3A_BWzqJLyT-GrXbaKrFYZddVvEuQ4ECvdp_9c9phig5-xWy5G2nwH74Tjep7kQ_JynbHZ7MUYtoF80THpB30a8K5EId-yRJmxi30AXPxWOcMjPxLkjuZ73adJqoaYYhVpwVsu0CwMJ-mT80jilEl9h8&c=03195ce1'

const quiz = {
  questions: [
    { question: 'When?', secret: 1969, year: true },
    { question: 'How many?', secret: 8.2e9, guessDecimals: 1 },
  ],
}

test('a link of version 1 finds the guesses that were stored for it', () => {
  const key = storageKeyOf(parseQuizQuery(VERSION_1), VERSION_1)
  expect(key).toBe(`link:${checksumOf(`/quiz/play?${VERSION_1}`)}`)
})

test('a link of version 2 holds years and the decimals of guesses', () => {
  expect(makeQuizRoute(quiz)).toBe(`/quiz/play?${VERSION_2}`)
  expect(parseQuizQuery(VERSION_2)).toEqual(quiz)
})
