import { useState } from 'react'
import * as gg from 'react-guess-game'

const PLAYERS = [
  { name: 'Al', secret: 'ask' },
  { name: 'Bo', secret: 70_000 },
]

/** Every component that `GuessGame` leaves out, inside the host's own form. */
export function Everything({ locale, secret }) {
  const [rules, setRules] = useState({ max: 1_000_000 })
  const records = gg.useRecords({ storageKey: 'host' })
  const onEnd = (result) => records.add('Solo', result)
  const game = gg.useGuessGame({ ...rules, locale, secret, onEnd })
  return (
    <form onSubmit={() => console.error('The form was submitted.')}>
      <gg.RulesForm locale={locale} onRules={setRules} />
      <section aria-label="Solo">
        <gg.NumberLine game={game} />
        <gg.PredictionInput game={game} />
        <gg.GuessInput game={game} />
        <gg.Feedback game={game} />
        <gg.GameReview game={game} />
      </section>
      <section aria-label="Duel">
        <gg.GuessDuel locale={locale} players={PLAYERS} />
      </section>
      <gg.RecordsTable locale={locale} records={records} />
      <button>Subscribe</button>
    </form>
  )
}
