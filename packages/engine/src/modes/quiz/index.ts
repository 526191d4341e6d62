import { DAY_MS, refused, type Mode } from '../mode'
import { areWhole, isObject, isText } from '../shapes'
import { addEntry, setGuess } from './guessing'
import { applyHostAction } from './hosting'
import type { QuizAction, QuizView } from './protocol'
import { startQuiz } from './setup'
import { stagesAt, type QuizPart, type QuizState } from './state'
import { quizViewFor } from './view'

const LONGEST_ENTRY_ID = 50

const isGuess = (given: unknown): boolean =>
  isObject(given) && areWhole(given.index, given.guess, given.decimals)

/** Everybody gives one sealed guess at each question, and the closest wins. */
export const quizMode: Mode<QuizState, QuizPart, QuizAction, QuizView> = {
  actions: {
    'set-guess': isGuess,
    'open-question': ({ index }) => areWhole(index),
    'close-question': ({ index }) => areWhole(index),
    reveal: ({ index = 0 }) => areWhole(index),
    'set-answer': ({ index, secret }) => areWhole(index, secret),
    'edit-question': ({ index, question }) => areWhole(index) && isObject(question),
    'add-entry': ({ id, name, reply = '', guesses }) =>
      isText(id) &&
      id.length <= LONGEST_ENTRY_ID &&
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
    if (action.type === 'add-entry') return addEntry(room, action, !atStall, now)
    return atStall ? refused('not-allowed') : applyHostAction(room, action, now)
  },
  viewFor: quizViewFor,
  terms(state, now) {
    const { pace, closesAt = now, ask } = state
    const closed = stagesAt(state, now).filter(
      (stage) => stage === 'closed' || stage === 'revealed',
    )
    return {
      hasHost: true,
      mostPlayers: 5000,
      // One part holds all of a player's guesses, so the whole quiz is one round.
      round: 1,
      openRound: closed.length + 1,
      expiresAt: pace === 'live' ? now + 7 * DAY_MS : Math.max(now, closesAt) + 60 * DAY_MS,
      namesRepeat: pace === 'own',
      takesReply: ask !== undefined,
      hasStall: true,
      hasPictures: true,
    }
  },
}
