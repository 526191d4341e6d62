const TAKES_TEXT = 'textarea, select, input:not([type="checkbox"], [type="radio"])'

/** Sends a digit that is typed outside any field to the game's field, or to one just unfolded. */
export function sendDigitsToField(): void {
  addEventListener('keydown', ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (!/^\p{Nd}$/u.test(key) || ctrlKey || metaKey || altKey) return
    if ((target as Element).matches(TAKES_TEXT)) return
    const justOpened = (target as Element)
      .closest('[open]')
      ?.querySelector<HTMLElement>('.gg-field')
    const field = justOpened ?? document.querySelector<HTMLElement>('main .gg-field')
    // The browser types the digit into whatever has focus after this event.
    field?.focus()
  })
}
