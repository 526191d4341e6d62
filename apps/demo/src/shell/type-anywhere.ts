const TAKES_TEXT = 'textarea, input:not([type="checkbox"], [type="radio"])'

/** Sends a digit that is typed outside any field to the game's field. */
export function sendDigitsToField(): void {
  addEventListener('keydown', ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (!/^\p{Nd}$/u.test(key) || ctrlKey || metaKey || altKey) return
    if ((target as Element).matches(TAKES_TEXT)) return
    // The browser types the digit into whatever has focus after this event.
    document.querySelector<HTMLElement>('main .gg-field')?.focus()
  })
}
