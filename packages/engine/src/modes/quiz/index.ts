import { isQuizNumber } from '../../numbers/decimal'
import { keepFor, refused, type Mode } from '../mode'
import { areWhole, isObject } from '../shapes'
import { addEntry, mergeParts } from './entries'
import { setGuess } from './guessing'
import { applyHostAction } from './hosting'
import type { QuizAction, QuizView } from './protocol'
import { startQuiz } from './setup'
import { stagesAt, type QuizPart, type QuizState } from './state'
import { quizViewFor } from './view'

const isGuess = (given: unknown): boolean =>
  isObject(given) && areWhole(given.index) && isQuizNumber(given.guess)

/** Everybody gives one sealed guess at each question, and the closest wins. */
export const quizMode: Mode<QuizState, QuizPart, QuizAction, QuizView> = {
  actions: {
    'set-guess': isGuess,
    'open-question': ({ index }) => areWhole(index),
    'close-question': ({ index }) => areWhole(index),
    reveal: ({ index = 0 }) => areWhole(index),
    'set-answer': ({ index, secret }) => areWhole(index) && isQuizNumber(secret),
    'edit-question': ({ index, question }) => areWhole(index) && isObject(question),
    'add-entry': ({ name, reply = '', guesses, waitedMs = 0 }) =>
      areWhole(waitedMs) &&
      typeof name === 'string' &&
      typeof reply === 'string' &&
      Array.isArray(guesses) &&
      guesses.length > 0 &&
      guesses.every(isGuess),
  },
  largeRequests: ['setup', 'edit-question'],
  start: startQuiz,
  apply(room, { role, seat, atStall }, action, { now }) {
    if (action.type === 'set-guess') {
      return seat ? setGuess(room.state, seat, action, now) : refused('not-allowed')
    }
    if (role !== 'host') return refused('not-allowed')
    if (action.type === 'add-entry') return addEntry(room, action, !!atStall, now)
    return atStall ? refused('not-allowed') : applyHostAction(room, action, now)
  },
  viewFor: quizViewFor,
  merge: mergeParts,
  terms(state, now) {
    const { pace, closesAt = now, ask, askOptional } = state
    const stages = stagesAt(state, now)
    const closed = stages.filter((stage) => stage === 'closed' || stage === 'revealed')
    const reply = askOptional ? 'optional' : 'required'
    return {
      hasHost: true,
      mostPlayers: 5000,
      // One part holds all of a player's guesses, so the whole quiz is one round.
      round: 1,
      openRound: closed.length + 1,
      expiresAt: Math.max(now, closesAt) + keepFor(stages[0] !== 'waiting'),
      namesRepeat: pace === 'own',
      reply: ask === undefined ? undefined : reply,
      isOver: pace === 'own' && !stages.includes('open'),
      hasStall: true,
      hasPictures: true,
    }
  },
}
