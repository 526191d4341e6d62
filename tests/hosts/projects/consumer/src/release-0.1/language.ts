// Written against release 0.1.0 (commit 83742a3), and never edited to fit a later release.
// If it stops compiling or running, the package has broken a site: fix the package.
import type {
  Account,
  DuelLabels,
  Format,
  GameLabels,
  HistoryLabels,
  Label,
  LineLabels,
  NumberRange,
  PredictionLabels,
  RecordsLabels,
  ReviewLabels,
  RulesLabels,
} from 'react-guess-game'
import type { Labels } from 'react-guess-game/locales'

const span: Label<NumberRange> = ({ min, max }, format) => `${format(min)} to ${format(max)}`
const tally = ({ par, cost, luck, toGo, used }: Account, format: Format) =>
  [par, cost, luck, toGo, used].map((part) => format(part, { maximumFractionDigits: 1 })).join('/')

const typing = { ambiguous: 'Which?', empty: 'Speak up.', notANumber: 'Eh?', notWhole: 'No bits.' }

const history: HistoryLabels = { correct: 'Aye', high: 'Aloft', history: 'Log', low: 'Below' }

const game: GameLabels = {
  ...history,
  ...typing,
  ended: 'All done.',
  guessButton: 'Dig',
  guessesLeft: (count, format) => `${format(count)} to go.`,
  guessField: 'Where to dig',
  hint: (guess, format) => `Try ${format(guess)}.`,
  judgeFailed: 'The captain is asleep.',
  lost: (secret, format) => (secret === null ? 'Sunk.' : `Sunk by ${format(secret)}.`),
  outOfRange: (range, format) => `Stay in ${span(range, format)}.`,
  pending: 'Digging.',
  predicted: (tries, format) => `Ye bet on ${format(tries)}.`,
  predictionOutOfRange: (range, format) => `Bet ${span(range, format)}.`,
  predictionResult: ({ prediction, guesses }, format) =>
    `Bet ${format(prediction)}, dug ${format(guesses)}.`,
  prompt: (range, format) => `Dig in ${span(range, format)}.`,
  range: (range, format) => `It lies in ${span(range, format)}.`,
  repeat: (guess, format) => `Ye dug ${format(guess)} before.`,
  restartButton: 'Sail again',
  tooHigh: (guess, format) => `Under ${format(guess)}.`,
  tooLow: (guess, format) => `Over ${format(guess)}.`,
  won: ({ secret, guesses }, format) => `Gold at ${format(secret)} in ${format(guesses)}!`,
}

const duel: DuelLabels = {
  ...game,
  conceded: ({ loser, name }) => `${loser} yields to ${name}.`,
  duelDrawn: (guesses, format) => `Even at ${format(guesses)}.`,
  duelWon: ({ name, guesses }, format) => `${name} is rich in ${format(guesses)}!`,
  giveUpButton: 'Yield',
  hidden: (name) => `${name} has buried it.`,
  hideButton: 'Bury',
  lastReply: ({ finder, name }) => `${finder} struck gold, ${name} digs once more.`,
  moveBadge: 'Digging',
  named: ({ name, text }) => `${name}: ${text}`,
  rematchButton: 'Fight again',
  revealed: ({ name, secret }, format) => `${name} buried ${format(secret)}.`,
  secretField: (name) => `Where ${name} buries it`,
  secretNote: span,
  toHide: (name) => `${name} buries.`,
  toMove: (name) => `${name} digs.`,
  winnerBadge: 'Rich',
}

const line: LineLabels = {
  found: 'Struck',
  numberLine: ({ whole, range }, format) => `${span(range, format)} of ${span(whole, format)}`,
  numbersLeft: (count, format) => `${format(count)} spots`,
}

const prediction: PredictionLabels = {
  predictButton: 'Bet',
  predictionField: 'Yer bet',
  predictionNote: span,
}

const records: RecordsLabels = {
  bestColumn: 'Finest',
  boardColumn: 'Isle',
  cancelButton: 'Belay',
  confirmButton: 'Burn it',
  confirmReset: (board) => `Burn ${board}?`,
  confirmResetAll: 'Burn the lot?',
  currentRunColumn: 'Run',
  drawnColumn: 'Even',
  exactPredictionsColumn: 'Bets won',
  longestRunColumn: 'Longest run',
  lostColumn: 'Sunk',
  noRecords: 'No voyages.',
  playedColumn: 'Voyages',
  records: 'Ledger',
  resetAllButton: 'Burn all',
  resetBoard: (board) => `Burn ${board}`,
  resetButton: 'Burn',
  resetDone: 'Burnt.',
  storageBlocked: 'The hold is locked.',
  storageFull: 'The hold is full.',
  storageNewer: 'The ledger is too new.',
  storageUnreadable: 'The ledger is wet.',
  wonColumn: 'Hauls',
}

const review: ReviewLabels = {
  ...history,
  alreadyRuledOut: (guess, format) => `${format(guess)} was bare.`,
  bestGrade: 'Finest',
  bestWere: ({ range, best }, format) => `In ${span(range, format)}, dig ${span(best, format)}.`,
  couldLeave: ({ yours, best }, format) => `${format(yours)} against ${format(best)}.`,
  goodGrade: 'Fair',
  nothingToReview: 'No holes.',
  poorGrade: 'Foul',
  review: 'The reckoning',
  skillAndLuck: tally,
  wastedGrade: 'Daft',
  whyBest: 'Halve the beach.',
}

const rules: RulesLabels = {
  ...typing,
  allowed: span,
  alwaysEnough: (guesses, format) => `${format(guesses)} will do.`,
  bestChance: ({ guesses, percent }, format) => `${percent} with ${format(guesses)}.`,
  maxField: 'Far end',
  maxGuessesField: 'Shovels',
  minField: 'Near end',
  notAllowed: 'Against the code.',
  rulesForm: 'The code',
  startButton: 'Set sail',
}

/** A site's own whole language, which borrows nothing from the package's. */
export const pirate: Labels = { ...duel, ...line, ...prediction, ...records, ...review, ...rules }
