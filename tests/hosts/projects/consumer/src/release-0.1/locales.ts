// Written against release 0.1.0 (commit 83742a3), and never edited to fit a later release.
// If it stops compiling or running, the package has broken a site: fix the package.
import type { Format } from 'react-guess-game'
import { ar, en, es, type Labels } from 'react-guess-game/locales'
import { same, says } from './expect.js'
import { pirate } from './language.js'

const format: Format = (value, options) => value.toLocaleString('en', options)

/** A site may wrap any label of a language, so each stays a string or a function of two arguments. */
const loud = (labels: Labels): Labels => ({
  ...labels,
  guessButton: labels.guessButton.toUpperCase(),
  won: (value, format) => labels.won(value, format).toUpperCase(),
})

says(loud(en).won({ secret: 4200, guesses: 3 }, format), '4,200 IS RIGHT')
for (const labels of [en, es, ar]) {
  says(labels.won({ secret: 42, guesses: 3 }, format), '42')
  says(labels.tooLow(7, format), '7')
  says(labels.prompt({ min: 1, max: 99 }, format), '99')
  says(labels.toMove('Anne', format), 'Anne')
  for (const name of Object.keys(pirate) as (keyof Labels)[]) {
    same([name, typeof labels[name]], [name, typeof pirate[name]])
  }
}
