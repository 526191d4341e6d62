import type { NumberRange, RecordBook } from 'react-guess-game'
import { levels, type Skill } from 'react-guess-game/engine'
import type { SiteWords } from '../words/en'
import { isSamePerson, shownName } from './names'

// These names are stored in players' records, so they never change.
export type Level = keyof typeof levels

export const isLevel = (name: string): name is Level => Object.hasOwn(levels, name)

export const customBoard = ({ min, max }: NumberRange): string => `custom:${min}:${max}`

/** A board that names no range is that of 1 to 1,000,000. */
export const computerBoard = (skill: Skill, max: number): string =>
  max === 1_000_000 ? `computer:${skill}` : `computer:${skill}:${max}`

/** The board that this person already has on this range, or else a new one. */
export function duelBoard(max: number, name: string, { boards }: RecordBook): string {
  const start = `duel:${max}:`
  const isTheirs = (board: string): boolean =>
    board.startsWith(start) && isSamePerson(board.slice(start.length), name)
  return [...boards.keys()].find(isTheirs) ?? start + name
}

/** What a player calls a board. One that an imported file made up keeps its own name. */
export function boardName(board: string, site: SiteWords): string {
  if (board === 'classic' || board === 'daily' || board === 'dodger') return site[board].title
  if (isLevel(board)) return site.levels.names[board]

  const [, min, max] = /^custom:(\d+):(\d+)$/.exec(board) ?? []
  if (min) return `${site.custom.title}: ${site.range({ min: Number(min), max: Number(max) })}`

  const [, skill, shorter] = /^computer:(casual|midpoint|perfect)(?::(\d+))?$/.exec(board) ?? []
  if (skill) {
    const title = `${site.computer.title}: ${site.computer.skills[skill as Skill]}`
    return shorter ? `${title} (${site.range({ min: 1, max: Number(shorter) })})` : title
  }

  const [, top, name] = /^duel:(\d+):(.*)$/s.exec(board) ?? []
  if (top)
    return `${site.twoPlayers.title}: ${shownName(name!, site)} (${site.range({ min: 1, max: Number(top) })})`
  return board
}
