import { forwardRef, type InputHTMLAttributes, type KeyboardEvent } from 'react'

interface NumberInputProps extends InputHTMLAttributes<HTMLInputElement> {
  /** Whether a minus may be needed. iOS's numeric keypad has none. */
  signed: boolean
  onEnter: () => void
}

/** A text field for a number. It is uncontrolled, so text typed before hydration stays. */
export const NumberInput = forwardRef<HTMLInputElement, NumberInputProps>(function NumberInput(
  { signed, onEnter, ...props },
  ref,
) {
  function handleKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    props.onKeyDown?.(event)
    if (event.key !== 'Enter' || event.defaultPrevented) return
    // This Enter confirms a composition. Safari sends it after the composition has ended, as 229.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return
    event.preventDefault()
    if (!event.repeat) onEnter()
  }

  return (
    <input
      inputMode={signed ? 'text' : 'numeric'}
      enterKeyHint="go"
      autoComplete="off"
      dir="ltr"
      // Naming no real form keeps the field out of a host's form, even before hydration.
      form="gg-no-form"
      {...props}
      ref={ref}
      // A number field misreads typed text, and cannot select a refused one.
      type="text"
      onKeyDown={handleKeyDown}
    />
  )
})
