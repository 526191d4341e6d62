import type { NumberRange } from 'react-guess-game'
import { levels, type Skill } from 'react-guess-game/engine'
import type { SiteWords } from '../words/en'

// These names are stored in players' records, so they never change.
export type Level = keyof typeof levels

export const isLevel = (name: string): name is Level => Object.hasOwn(levels, name)

export const customBoard = ({ min, max }: NumberRange): string => `custom:${min}:${max}`

export const computerBoard = (skill: Skill): string => `computer:${skill}`

export const duelBoard = (max: number, name: string): string => `duel:${max}:${name}`

/** What a player calls a board. One that an imported file made up keeps its own name. */
export function boardName(board: string, site: SiteWords): string {
  if (board === 'classic' || board === 'daily') return site[board].title
  if (isLevel(board)) return site.levels.names[board]

  const [, min, max] = /^custom:(\d+):(\d+)$/.exec(board) ?? []
  if (min) return `${site.custom.title}: ${site.range({ min: Number(min), max: Number(max) })}`

  const [, skill] = /^computer:(casual|midpoint|perfect)$/.exec(board) ?? []
  if (skill) return `${site.computer.title}: ${site.computer.skills[skill as Skill]}`

  const [, top, name] = /^duel:(\d+):(.*)$/s.exec(board) ?? []
  if (top) return `${site.twoPlayers.title}: ${name} (${site.range({ min: 1, max: Number(top) })})`
  return board
}
