// A press often changes what is under the finger, so the second of two must not act on that. It goes
// by time, since iOS reports each tap of a double tap as a first click.
import type { KeyboardEvent, MouseEvent } from 'react'

const PAUSE_MS = 500
const REACH_PX = 32

let lastClick: MouseEvent | undefined
let lastPressAt = -Infinity

/** A click after a key press is no double click. */
export function noteKeyPress(): void {
  lastClick = undefined
}

/** Focus has just moved, so an Enter that comes now was meant for the control before. */
export function noteHandOver(): void {
  lastPressAt = performance.now()
}

/** Space presses only buttons, so it can be a second press only after a click that a key made. */
export function isDoubleKey({ key, repeat }: KeyboardEvent): boolean {
  const mayBeSecond = key === 'Enter' || (key === ' ' && lastClick?.detail === 0)
  return mayBeSecond && (repeat || performance.now() - lastPressAt < PAUSE_MS)
}

/** Whether a click follows the last one at once, and in the same place. */
export function isQuickRepeat(click: MouseEvent, pauseMs: number): boolean {
  const { target, clientX: x, clientY: y, detail } = click
  const last = lastClick
  // Keyboards and screen readers send no count, and tests no position.
  const isSamePlace =
    !!detail &&
    !!last &&
    (x ? Math.hypot(x - last.clientX, y - last.clientY) < REACH_PX : target === last.target)
  if (isSamePlace && performance.now() - lastPressAt < pauseMs) return true
  lastClick = click
  lastPressAt = performance.now()
  return false
}

/** A system that counts clicks may allow a slower double click than ours. */
export const isDoubleClick = (click: MouseEvent): boolean =>
  isQuickRepeat(click, PAUSE_MS) || click.detail > 1
