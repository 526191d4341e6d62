import { useEffect } from 'react'
import { parseWhole } from 'react-guess-game/engine'
import { isDigitKey } from '../../shell/type-anywhere'

const PAUSE_MS = 1500

/** Digits that are typed together move focus to that tile of a grid from 1, and Enter guesses it. */
export function useTypedTile(): void {
  useEffect(() => {
    let typed = ''
    let typedAt = 0

    function moveFocus(event: KeyboardEvent): void {
      const { key, timeStamp } = event
      const isDigit = isDigitKey(event)
      if (!isDigit || timeStamp - typedAt > PAUSE_MS) typed = ''
      if (!isDigit) return
      typed += key
      typedAt = timeStamp
      const number = parseWhole(typed)
      if (number.ok) document.querySelectorAll<HTMLElement>('.gg-tile')[number.value - 1]?.focus()
    }

    addEventListener('keydown', moveFocus)
    return () => removeEventListener('keydown', moveFocus)
  }, [])
}
