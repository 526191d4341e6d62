/** A press often puts another control under the pointer, so the second of a double press is dropped. */
export function ignoreDoublePresses(): void {
  function drop(event: MouseEvent): void {
    if (event.detail < 2 || !(event.target as Element).closest('a, button, label, summary')) return
    event.preventDefault()
    event.stopPropagation()
  }
  // The press would move focus, and the click would act.
  addEventListener('mousedown', drop, true)
  addEventListener('click', drop, true)
}
