const TAKES_TEXT = 'textarea, select, input:not([type="checkbox"], [type="radio"])'

/** A digit of any script, and not a shortcut such as Ctrl+1. */
export const isDigitKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  /^\p{Nd}$/u.test(key) && !ctrlKey && !metaKey && !altKey

/** Sends a digit typed outside any field to the field of the focused panel, or else the game's. */
export function sendDigitsToField(): void {
  addEventListener('keydown', (event) => {
    const target = event.target as Element
    if (!isDigitKey(event) || target.matches(TAKES_TEXT)) return
    const justOpened = target.closest('[open]')?.querySelector<HTMLElement>('.gg-field')
    const field = justOpened ?? document.querySelector<HTMLElement>('main .gg-field')
    // The browser types the digit into whatever has focus after this event.
    field?.focus()
  })
}
