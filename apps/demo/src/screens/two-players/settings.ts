import { readNumber, type NumberRange, type Player } from 'react-guess-game'
import type { Words } from '../../words/language'

const LONGEST_NAME = 24

export const UPPER_BOUNDS: NumberRange = { min: 2, max: 1_000_000 }

export interface Settings {
  readonly players: readonly [Player, Player]
  readonly max: number
  readonly equalTurns: boolean
}

export interface Refusal {
  readonly field: string
  readonly message: string
}

export function readSettings(form: FormData, { site, labels, locale }: Words): Settings | Refusal {
  const player = (number: number): Player => ({
    // A name is part of a board's name, so two spellings of one must not make two boards.
    name:
      String(form.get(`name${number}`))
        .normalize()
        .replace(/\s+/g, ' ')
        .trim() || site.twoPlayers.player(number),
    assist: form.has(`assist${number}`),
    secret: 'ask',
  })
  const players = [player(1), player(2)] as const

  const long = players.findIndex(({ name }) => [...name].length > LONGEST_NAME)
  if (long >= 0)
    return { field: `name${long + 1}`, message: site.twoPlayers.longName(LONGEST_NAME) }
  if (players[0].name.toLowerCase() === players[1].name.toLowerCase()) {
    return { field: 'name2', message: site.twoPlayers.sameNames }
  }

  const max = readNumber(String(form.get('max')), { ...UPPER_BOUNDS, labels, locale })
  if (!max.ok) return { field: 'max', message: max.text }
  return { players, max: max.value, equalTurns: form.has('equalTurns') }
}
