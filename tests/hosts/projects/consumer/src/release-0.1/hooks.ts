// Written against release 0.1.0 (commit 83742a3), and never edited to fit a later release.
// If it stops compiling or running, the package has broken a site: fix the package.
import { act, renderHook } from '@testing-library/react'
import { useGuessDuel, useGuessGame, useRecords } from 'react-guess-game'
import type {
  Answer,
  Board,
  Duel,
  DuelOptions,
  DuelResult,
  Game,
  GuessGameOptions,
  Judge,
  Message,
  Player,
  Problem,
  RecordBook,
  Result,
  Turn,
} from 'react-guess-game'
import { same, says } from './expect.js'
import { pirate } from './language.js'
import * as known from './unions.js'

export async function playAgainstJudge() {
  const heard: unknown[] = []
  const judge: Judge = async (guess, { round, restarts, signal }) => {
    const answer: Answer = { verdict: 'correct', secret: guess }
    heard.push(known.answer(answer), round.turns.length, restarts, signal.aborted)
    return answer
  }
  const options: GuessGameOptions = {
    min: 1,
    max: 100,
    maxGuesses: 5,
    judge,
    initialTurns: [{ guess: 50, verdict: 'high' }],
    assist: true,
    labels: pirate,
    locale: 'en',
    storageKey: 'judged',
    onGuess: (turn: Turn) => heard.push(turn.guess),
    onEnd: (result: Result) => heard.push(known.ending(result.status), result.assisted),
    onRestart: () => heard.push('restart'),
  }
  const { result } = renderHook((): Game => useGuessGame(options))
  const { hint, canGuess, pending, guessesLeft, range, rules, secret, prompt } = result.current
  same(
    [hint, canGuess, pending, guessesLeft, range.max, rules.max, secret],
    [25, true, false, 4, 49, 100, null],
  )
  says(prompt, 'Dig in 1 to 49.')

  act(() => result.current.guess('50'))
  const problem: Problem = result.current.problem!
  same([known.problemField(problem.field), known.problemCode(problem.code)], ['guess', 'repeat'])
  same(problem.cause, undefined)

  await act(async () => result.current.guess(42))
  const message: Message = result.current.message!
  says(message.text, 'Gold at 42 in 2!')
  same(typeof message.id, 'number')
  act(() => result.current.restart())
  same(heard, ['correct', 1, 0, false, 42, 'won', true, 'restart'])
}

export function giveUp() {
  const { result } = renderHook(() => useGuessGame({ seed: 'pirate', maxGuesses: null }))
  act(() => result.current.predict('3'))
  act(() => result.current.giveUp())
  const { status, stopped, prediction, secret } = result.current
  same([known.status(status), stopped, prediction, secret], ['lost', true, 3, 49])
  same(result.current.result?.secret, secret)
  same(renderHook(() => useGuessGame()).result.current.rules.maxGuesses, 10)
}

export function playDuel() {
  const heard: unknown[] = []
  const anne: Player = { name: 'Anne', secret: 'ask', assist: true }
  const parrot: Player = { name: 'Parrot', secret: 7, computer: 'perfect' }
  const options: DuelOptions = {
    players: [anne, parrot],
    min: 1,
    max: 100,
    equalTurns: false,
    labels: pirate,
    locale: 'en',
    onEnd: ({ winner, sides }: DuelResult) => heard.push(known.winner(winner), sides[1].status),
    onRestart: () => heard.push('rematch'),
  }
  const { result } = renderHook((): Duel => useGuessDuel(options))
  same([known.hiding(anne.secret), known.side(result.current.toHide)], ['asked', 0])
  act(() => result.current.hide('30'))
  same(known.side(result.current.toMove), 0)
  act(() => result.current.sides[0].guess(7))
  same(known.winner(result.current.winner), 0)
  says(result.current.message?.text, 'Anne is rich in 1!')
  act(() => result.current.restart())
  same(heard, [0, 'lost', 'rematch'])
}

export function keepRecords() {
  const won: Result = {
    id: 'first',
    rules: { min: 1, max: 100, maxGuesses: null },
    turns: [{ guess: 42, verdict: 'correct' }],
    stopped: false,
    status: 'won',
    secret: 42,
    prediction: 1,
    assisted: false,
  }
  const { result } = renderHook((): RecordBook => useRecords({ storageKey: 'ledger' }))
  act(() => same(result.current.add('Tortuga', won).newBest, true))
  const backup = result.current.exportText()
  act(() => result.current.reset('Tortuga'))
  act(() => {
    const [good, bad] = [result.current.importText(backup), result.current.importText('?')]
    same([good.ok && good.added, !bad.ok && known.importRefusal(bad.code)], [1, 'unreadable'])
  })

  const board: Board = result.current.boards.get('Tortuga')!
  same([board.played, board.won, board.drawn, board.best, board.meanGuesses], [1, 1, 0, 1, 1])
  same([board.currentRun, board.longestRun, board.exactPredictions], [1, 1, 1])
  same(
    board.games.map(({ id, status, guesses }) => [id, known.ending(status), guesses]),
    [['first', 'won', 1]],
  )
  same(result.current.problem && known.storageProblem(result.current.problem.code), null)
  act(() => result.current.reset())
  same(result.current.boards.size, 0)
}
