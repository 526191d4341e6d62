import fc from 'fast-check'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, it } from 'vitest'
import { correct } from '../../testing/hook'
import { anyOpenRound, roundOf } from '../../testing/rounds'
import { GameReview } from './game-review'

const textOf = (game) => renderToStaticMarkup(<GameReview game={game} />).replace(/<.*?>/g, ' ')

const anyEndedRound = fc
  .tuple(anyOpenRound, fc.boolean())
  .map(([{ secret, round }, givesUp]) =>
    givesUp && round.turns.length
      ? { ...round, stopped: true }
      : { ...round, turns: [...round.turns, correct(secret)] },
  )

it.each([
  [[50], 'Your choices wasted none, and luck saved you 4.8, so you took 1.'],
  [[30, 50], 'Your choices added 0.3, and luck saved you 4.1, so you took 2.'],
  [[49, 75, 62, 56, 53, 51, 50], 'wasted none, and bad luck added 1.2, so you took 7.'],
  [[49], 'bad luck added 0.1, so you were on track for about 5.9, but the round ended after 1.'],
  [[49, 72], 'nothing, so you were on track for about 5.8, but the round ended after 2.'],
])('the guesses %j at 50 are split into skill and luck', (guesses, split) => {
  const text = textOf(roundOf(50, guesses, { maxGuesses: guesses.length }))
  expect(text).toContain('A perfect player needs about 5.8 guesses.')
  expect(text).toContain(split)
})

it('the figures that the player reads add up, in any round', () => {
  fc.assert(
    fc.property(anyEndedRound, (round) => {
      const text = textOf(round)
      const tenths = (before) =>
        Math.round(10 * (text.match(new RegExp(`${before} (\\d+(\\.\\d)?)`))?.[1] ?? 0))
      const added = tenths('needs about') + tenths('choices added') + tenths('bad luck added')
      expect(added - tenths('saved you')).toBe(tenths('you took') + tenths('track for about'))
      expect(tenths('you took') + tenths('ended after')).toBe(10 * round.turns.length)
    }),
  )
})

it('no review has jargon, a second decimal or a wrong plural', () => {
  fc.assert(
    fc.property(anyEndedRound, (round) => {
      const text = textOf(round)
      expect(text).not.toMatch(/expected|mean|optimal|NaN|undefined/i)
      expect(text).not.toMatch(/\.\d\d| 1 (guesses|numbers)/)
    }),
  )
})
