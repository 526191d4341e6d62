// The three ways that a guess comes in: from a player's page, at the stall, and on a paper slip.
import { cleanLine, isGoodName, nameKey } from '../../names'
import type { ProblemCode } from '../../protocol'
import { rangeOf } from '../../quiz'
import { contains } from '../../range'
import { refused, UNCHANGED, type Changed, type Refused, type Seat } from '../mode'
import type { QuizAction, QuizGuess } from './protocol'
import { stagesAt, type QuizPart, type QuizRoom, type QuizState } from './state'

type Outcome = Changed<QuizState, QuizPart> | Refused
type NewEntry = Extract<QuizAction, { type: 'add-entry' }>

/** A paper slip may be typed in after the close, until the reveal. */
function problemWith(
  state: QuizState,
  { index, guess, decimals }: QuizGuess,
  now: number,
  isSlip = false,
): ProblemCode | undefined {
  const stage = stagesAt(state, now)[index]
  if (!stage || stage === 'waiting') return 'not-allowed'
  if (stage === 'revealed' || (stage === 'closed' && !isSlip)) return 'too-late'
  const question = state.quiz.questions[index]!
  const fits = decimals === (question.amount?.decimals ?? 0) && contains(rangeOf(question), guess)
  return fits ? undefined : 'question-changed'
}

export function setGuess(
  state: QuizState,
  { part = { guesses: {} } }: Seat<QuizPart>,
  given: QuizGuess,
  now: number,
): Outcome {
  const { index, guess } = given
  // This comes first, so that a guess that was counted and is sent again is not called late.
  if (part.guesses[index] === guess) return UNCHANGED
  const problem = problemWith(state, given, now)
  if (problem) return refused(problem)
  const slips = part.slips?.filter((each) => each !== index)
  return { ok: true, part: { ...part, guesses: { ...part.guesses, [index]: guess }, slips } }
}

function withEntry(
  part: QuizPart | undefined,
  { id, guesses }: NewEntry,
  isSlip: boolean,
): QuizPart {
  const added = Object.fromEntries(guesses.map(({ index, guess }) => [index, guess]))
  const newSlips = isSlip ? guesses.map(({ index }) => index) : []
  return {
    guesses: { ...part?.guesses, ...added },
    slips: [...(part?.slips ?? []), ...newSlips],
    entryIds: [...(part?.entryIds ?? []), id],
  }
}

/** An entry made at the host's device. It never replaces a guess. */
export function addEntry(
  { state, seats }: QuizRoom,
  entry: NewEntry,
  isSlip: boolean,
  now: number,
): Outcome {
  if (seats.some(({ part }) => part?.entryIds?.includes(entry.id))) return UNCHANGED
  const name = cleanLine(entry.name)
  if (!isGoodName(name)) return refused('bad-name')
  const problem = entry.guesses.map((each) => problemWith(state, each, now, isSlip)).find(Boolean)
  if (problem) return refused(problem)

  // In a live quiz a name is one player, so a pupil with no phone keeps their total.
  const key = nameKey(name)
  const isNamesake = (seat: Seat): boolean => !seat.removed && seat.nameKey === key
  const namesake = state.pace === 'live' ? seats.find(isNamesake) : undefined
  if (!namesake) {
    const newPlayer = { name, reply: entry.reply }
    return { ok: true, newPlayer, part: withEntry(undefined, entry, isSlip) }
  }
  // Only the host, and nobody at the stall, may guess for a player who has a page of their own.
  if (namesake.hasBrowser && !isSlip) return refused('name-taken')
  if (entry.guesses.some(({ index }) => namesake.part?.guesses[index] !== undefined)) {
    return refused('already-guessed')
  }
  return { ok: true, forPlayer: namesake.id, part: withEntry(namesake.part, entry, isSlip) }
}
