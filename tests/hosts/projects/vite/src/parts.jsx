import * as gg from 'react-guess-game'
import * as locales from 'react-guess-game/locales'

const RULES = { max: 1_000_000, secret: 42 }
const PLAYERS = [
  { name: 'Al', secret: 42 },
  { name: 'W'.repeat(24), secret: 42 },
]
const GAMES = [
  { status: 'won', guesses: 7 },
  { status: 'lost', guesses: 20 },
]

/** Each of the fifteen components alone in a parent, with `attributes` passed to every one. */
export function Parts({ attributes, inputProps, locale = 'en' }) {
  const words = { locale, labels: locales[locale] }
  const records = gg.useRecords({ storageKey: 'host' })
  const onEnd = (result) => records.add('Solo', result)
  const game = gg.useGuessGame({ ...RULES, ...words, onEnd })
  const fresh = gg.useGuessGame(words)
  const square = gg.useGuessGame({ ...words, secret: 42 })
  const parts = {
    GuessGame: { ...RULES, ...words },
    GuessInput: { game, inputProps },
    Feedback: { game },
    GuessHistory: { game },
    RestartButton: { game, always: true },
    NumberLine: { game },
    PredictionInput: { game: fresh },
    GameReview: { game },
    RulesForm: { ...words, onRules() {} },
    GuessDuel: { ...words, players: PLAYERS },
    NumberGrid: { game: square },
    MindReader: words,
    GiveUpButton: { game: fresh },
    GuessChart: { ...words, games: game.result ? GAMES : [], rules: game.rules },
    RecordsTable: { ...words, records },
  }
  return Object.entries(parts).map(([name, props]) => {
    const Part = gg[name]
    return (
      <section key={name} aria-label={name}>
        <div>
          <Part {...props} {...attributes} />
        </div>
      </section>
    )
  })
}

// Tailwind 3 reads this file for the utilities that the tests pass in the address: bg-black mt-4
