import type { Look } from '../../protocol'
import { withoutAnswer } from '../../quiz'
import { scoreGuess } from '../../scoring'
import type { Seat, Viewer } from '../mode'
import type { AskedQuestion, Leaders, QuizEntry, QuizView, Reveal, Stage } from './protocol'
import { guessOf, stagesAt, type QuizPart, type QuizRoom, type QuizState } from './state'
import { scoringOf, standingsOf, tallyOf, type Ranking } from './tally'

const CLOSEST_PLACES = 3
const STANDING_PLACES = 10
/** A tie of thousands would make every phone's reply large. The board lists them all. */
const MOST_ROWS_ON_PHONE = 25
const MOST_PLAYERS_LISTED = 100

type Player = Seat<QuizPart>

function askedQuestions({ quiz }: QuizState, stages: readonly Stage[]): AskedQuestion[] {
  return stages.flatMap((stage, index) => {
    const question = quiz.questions[index]!
    const secret = stage === 'revealed' ? question.secret : undefined
    return stage === 'waiting'
      ? []
      : { index, stage, question: { ...withoutAnswer(question), secret } }
  })
}

function leadersOf<Row extends { place: number | null }>(
  { rows, byId }: Ranking<Row>,
  places: number,
  me: Player | undefined,
): Leaders<Row> {
  const end = rows.findIndex(({ place }) => place === null || place > places)
  const count = end < 0 ? rows.length : end
  const first = rows.slice(0, me ? Math.min(count, MOST_ROWS_ON_PHONE) : count)
  return { first, more: count - first.length, mine: me && byId.get(me.id) }
}

function revealOf(room: QuizRoom, index: number, me: Player | undefined): Reveal {
  const tally = tallyOf(room, index)
  const { spread, crowdBeat } = tally
  const { explanation } = room.state.quiz.questions[index]!
  return { index, explanation, spread, crowdBeat, closest: leadersOf(tally, CLOSEST_PLACES, me) }
}

function resultsFor(
  room: QuizRoom,
  stages: readonly Stage[],
  me: Player | undefined,
  index = room.state.current,
): Pick<QuizView, 'reveal' | 'standings'> {
  // While a question is open every guess changes the room, and each reply would need a new count.
  if (stages.includes('open') || stages[index] !== 'revealed') return {}
  // With one question its places decide, since different distances can have the same points.
  const standings =
    stages.length > 1 ? leadersOf(standingsOf(room), STANDING_PLACES, me) : undefined
  return { reveal: revealOf(room, index, me), standings }
}

function withOwnGuess(asked: AskedQuestion, me: Player): AskedQuestion {
  const guess = guessOf(me, asked.index)
  const isScored = guess !== undefined && asked.stage === 'revealed'
  return {
    ...asked,
    guess,
    points: isScored ? scoreGuess(guess, scoringOf(asked.question)) : undefined,
  }
}

function boardOf(
  { state, seats }: QuizRoom,
  asked: AskedQuestion[],
  now: number,
): Partial<QuizView> {
  const isLive = state.pace === 'live'
  const due = isLive ? [state.current] : asked.map(({ index }) => index)
  const players = seats.filter(({ removed }) => !removed)
  return {
    questions: asked.map((each) => ({
      ...each,
      guessed: seats.filter((seat) => guessOf(seat, each.index) !== undefined).length,
      hasAnswer: state.quiz.questions[each.index]!.secret !== undefined,
    })),
    playerCount: players.length,
    players: players.slice(-MOST_PLAYERS_LISTED).map((seat) => ({
      id: seat.id,
      name: seat.name,
      hasGuessed: due.every((index) => guessOf(seat, index) !== undefined),
      away: isLive && seat.hasBrowser && seat.hereUntil < now,
    })),
  }
}

function entriesOf({ state, seats }: QuizRoom): QuizEntry[] {
  return seats.flatMap((seat) => {
    const { id, name, reply, part } = seat
    const guesses = state.stages.map((_, index) => guessOf(seat, index) ?? null)
    const isErased = seat.removed && guesses.every((guess) => guess === null)
    return isErased ? [] : { id, name, reply, guesses, slips: part?.slips ?? [] }
  })
}

export function quizViewFor(
  room: QuizRoom,
  { role, seat, atStall }: Viewer<QuizPart>,
  now: number,
  look?: Look,
): QuizView {
  const { quiz, pace, closesAt, ask, current } = room.state
  const stages = stagesAt(room.state, now)
  const questions = askedQuestions(room.state, stages)
  const { title } = quiz
  const count = stages.length
  const forAnybody: QuizView = {
    kind: 'quiz',
    title,
    pace,
    closesAt,
    ask,
    count,
    current,
    questions,
  }
  // Strangers hold the stall's device, so it knows no more than a visitor does.
  if (role === 'visitor' || atStall) return forAnybody

  const results = resultsFor(room, stages, seat, look?.page)
  if (seat) {
    const withMine = questions.map((asked) => withOwnGuess(asked, seat))
    return { ...forAnybody, ...results, name: seat.name, questions: withMine }
  }
  // The board is on a projector, so it holds no answer and no guess until the host asks to look.
  const sheet = look?.secrets ? { quiz, entries: entriesOf(room) } : undefined
  return { ...forAnybody, ...results, ...boardOf(room, questions, now), sheet }
}
