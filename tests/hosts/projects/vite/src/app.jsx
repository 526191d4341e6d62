import { lazy, useEffect } from 'react'
import { GuessDuel, GuessGame } from 'react-guess-game'
import { ar } from 'react-guess-game/locales'
import { RemoteGame } from 'react-guess-game/online'
import { GuessSpread } from 'react-guess-game/quiz'
import { Everything } from './everything'
import { Hydrated } from './hydrated-element'
import Dollars from './jobs/dollars'
import Euros from './jobs/euros'
import Lesson from './jobs/lesson'
import Trick from './jobs/trick'
import Year from './jobs/year'
import { Parts } from './parts'
import Quiz from './quiz'

const hebrew = {
  prompt: ({ min, max }, n) => `בחרו מספר בין ${n(min)} לבין ${n(max)}.`,
  range: ({ min, max }, n) => `המספר בין ${n(min)} לבין ${n(max)}.`,
  tooLow: (guess, n) => `לא, ${n(guess)} נמוך מדי.`,
  low: 'נמוך מדי',
}

const layouts = {
  alone: GuessGame,
  everything: Everything,
  parts: Parts,
  dollars: Dollars,
  euros: Euros,
  year: Year,
  lesson: Lesson,
  trick: Trick,
  quiz: Quiz,
  spread: GuessSpread,
  mui: lazy(() => import('./mui')),
  remote: RemoteGame,
  element: Hydrated,
  duel: GuessDuel,
  arabicDuel: (duel) => <GuessDuel {...duel} labels={ar} />,
  hebrew: (game) => <GuessGame {...game} labels={hebrew} />,
  form: (game) => (
    <form aria-label="Newsletter" onSubmit={() => console.error('The form was submitted.')}>
      <GuessGame {...game} />
      <input aria-label="Email" name="email" defaultValue="al@example.com" />
      <button>Subscribe</button>
    </form>
  ),
  pair: (game) =>
    ['First', 'Second'].map((name) => (
      <section key={name} aria-label={name}>
        <GuessGame {...game} />
      </section>
    )),
}

/** The page to show comes in the address, as a `Scene` of support/vite-site.ts. */
export const sceneOf = (url) => JSON.parse(url.searchParams.get('scene'))

export function App({ layout = 'alone', game }) {
  const Layout = layouts[layout]
  useEffect(() => document.documentElement.setAttribute('data-ready', ''), [])
  return <Layout {...game} />
}
