// What people type to get into a room: its code, and their name.
import { plainText } from './typed-text'

export const LONGEST_NAME = 24
export const LONGEST_REPLY = 100

/** One line of text, without stray spaces, control characters or marks that change its direction. */
export const cleanLine = (text: string): string =>
  text
    .normalize()
    .replace(/[\s\u2800]+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim()

/** Two names with the same key look alike on a board: they differ in case, width or punctuation. */
export function nameKey(name: string): string {
  const visible = name
    .replace(/[\p{Default_Ignorable_Code_Point}\u{1d159}]/gu, '')
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
  const words = visible.replace(/\p{P}/gu, '').trim() || visible.trim()
  return words.replace(/\s+/g, ' ')
}

/** Whether a cleaned name shows something, and fits. */
export const isGoodName = (name: string): boolean =>
  /[\p{L}\p{N}\p{S}\p{P}]/u.test(nameKey(name)) && [...name].length <= LONGEST_NAME

export const PIN_LENGTH = { min: 4, max: 12 }

/** A stall's PIN as it was typed, in any script's digits. `null` if it has too few or too many. */
export function cleanPin(typed: string): string | null {
  const digits = plainText(typed).replaceAll(' ', '')
  const fits = digits.length >= PIN_LENGTH.min && digits.length <= PIN_LENGTH.max
  return fits && /^\d+$/.test(digits) ? digits : null
}

/** A room's code as people type it: in any case or script's digits, with spaces, dashes or a full stop. */
export const cleanCode = (code: string): string =>
  plainText(code)
    .replace(/[^a-z\d]/g, '')
    .toUpperCase()
