import type { GameLabels } from 'react-guess-game'
import { es, type Labels } from 'react-guess-game/locales'

const labels: GameLabels = es
console.log(labels.guessField)

// @ts-expect-error A language with a missing label is a type error.
export const unfinished: Labels = { ...labels }
