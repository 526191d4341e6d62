// Written against release 0.1.0 (commit 83742a3), and never edited to fit a later release.
// If it stops compiling or running, the package has broken a site: fix the package.
import { fireEvent, render, screen } from '@testing-library/react'
import { createRef } from 'react'
import {
  Feedback,
  GameReview,
  GuessDuel,
  GuessGame,
  GuessHistory,
  GuessInput,
  NumberLine,
  PredictionInput,
  RecordsTable,
  RestartButton,
  RulesForm,
  useGuessGame,
  useRecords,
} from 'react-guess-game'
import type {
  FeedbackProps,
  GameReviewProps,
  GuessDuelProps,
  GuessGameProps,
  GuessHistoryProps,
  GuessInputProps,
  NumberLineProps,
  PredictionInputProps,
  RecordsTableProps,
  RestartButtonProps,
  Round,
  Rules,
  RulesFormProps,
} from 'react-guess-game'
import { same, says } from './expect.js'
import { pirate } from './language.js'

const language = { labels: pirate, locale: 'en' }
const field = createRef<HTMLInputElement>()
const list = createRef<HTMLOListElement>()
const button = createRef<HTMLButtonElement>()
const root = createRef<HTMLDivElement>()

function submit(label: string, value: string, name: string) {
  fireEvent.change(screen.getByLabelText(label), { target: { value } })
  fireEvent.click(screen.getByRole('button', { name }))
}

function Voyage() {
  const book = useRecords({ storageKey: 'voyage' })
  const game = useGuessGame({ ...language, secret: 42, onEnd: (end) => book.add('isle', end) })
  const prediction: PredictionInputProps = { ...language, game }
  const input: GuessInputProps = {
    game,
    label: 'Spot',
    inputProps: { placeholder: 'X', ref: field },
  }
  const feedback: FeedbackProps = { game, className: 'parrot' }
  const history: GuessHistoryProps = { ...language, game }
  const line: NumberLineProps = { ...language, game }
  const review: GameReviewProps = { ...language, game }
  const restart: RestartButtonProps = { game, always: true, children: 'Weigh anchor' }
  const records: RecordsTableProps = {
    ...language,
    records: book,
    boardName: (board) => `The ${board}`,
  }
  return (
    <>
      <PredictionInput {...prediction} />
      <GuessInput {...input} />
      <Feedback {...feedback} ref={root} />
      <GuessHistory {...history} ref={list} />
      <NumberLine {...line} />
      <GameReview {...review} />
      <RestartButton {...restart} ref={button} />
      <RecordsTable {...records} />
    </>
  )
}

export function playOwnLayout() {
  const { container } = render(<Voyage />)
  submit('Yer bet', '2', 'Bet')
  submit('Spot', '50', 'Dig')
  says(root.current?.textContent, 'Under 50.')
  says(container.textContent, '49 spots')
  submit('Spot', '42', 'Dig')
  says(root.current?.textContent, 'Bet 2, dug 2.')
  says(root.current?.className, 'parrot')
  says(list.current?.textContent, 'Aloft')
  says(screen.getByRole('group', { name: 'The reckoning' }).textContent, 'Finest')
  says(screen.getByRole('table').textContent, 'The isle')
  same([field.current?.placeholder, button.current?.textContent], ['X', 'Weigh anchor'])
}

export function showPlainRound() {
  const rules: Rules = { min: 1, max: 9, maxGuesses: 1 }
  const round: Round = { rules, turns: [{ guess: 5, verdict: 'low' }] }
  for (const Part of [GuessHistory, GameReview, NumberLine]) {
    says(
      render(<Part game={round} />).container.textContent,
      Part === NumberLine ? '4 numbers' : '5',
    )
  }
}

export function playWholeGame() {
  const props: GuessGameProps = { ...language, secret: 42, id: 'game', style: { margin: 0 } }
  render(<GuessGame {...props} ref={root} />)
  submit('Where to dig', '42', 'Dig')
  says(screen.getByRole('status').textContent, 'Gold at 42 in 1!')
  same([root.current?.id, root.current?.dataset.status], ['game', 'won'])
}

export function showDuel() {
  const props: GuessDuelProps = {
    ...language,
    players: [{ name: 'Anne', secret: 'ask' }, { name: 'Mary' }],
  }
  says(render(<GuessDuel {...props} />).container.textContent, 'Where Anne buries it')
}

export function chooseRules() {
  const chosen: Rules[] = []
  const props: RulesFormProps = {
    ...language,
    defaultRules: { min: 5, maxGuesses: 4 },
    limits: { max: 500 },
    onRules: (rules) => chosen.push(rules),
  }
  render(<RulesForm {...props} />)
  submit('Far end', '50', 'Set sail')
  same(
    chosen.map(({ min, max, maxGuesses }) => [min, max, maxGuesses]),
    [[5, 50, 4]],
  )
}
