// `data-repeats` marks a button that people press several times on purpose.
const GUARDED = 'a, button:not([data-repeats]), label, summary'

/** A press often puts another control under the pointer, so the second of a double press is dropped. */
export function ignoreDoublePresses(): void {
  function drop(event: MouseEvent): void {
    if (event.detail < 2 || !(event.target as Element).closest(GUARDED)) return
    event.preventDefault()
    event.stopPropagation()
  }
  // The press would move focus, and the click would act.
  addEventListener('mousedown', drop, true)
  addEventListener('click', drop, true)
}
