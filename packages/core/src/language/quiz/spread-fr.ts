import { plural } from '../fr'
import type { OwnSpreadLabels } from '../labels/spread'

/** French, written by a language model. */
export const frSpread: OwnSpreadLabels = {
  spreadAnswer: 'Réponse',
  spreadCrowd: 'Le groupe',
  spreadMine: 'Toi',
  spreadCount: (count, n) => `${n(count)} estimation${plural(count)}`,
  spreadEmpty: 'Personne n’a répondu',
  spreadBelow: (count, n) => `${n(count)} loin en dessous`,
  spreadAbove: (count, n) => `${n(count)} loin au-dessus`,
  spreadRange: ({ min, max }, n, a = n) => `Les estimations vont d’environ ${a(min)} à ${a(max)}`,
  spreadPeak: (value, n, a = n) => `Le plus gros tas est près de ${a(value)}`,
}
