import { useEffect, useId, useRef, type InputHTMLAttributes, type ReactElement } from 'react'
import type { RefAttributes } from 'react'
import { useControl, type Focus } from '../game/focus'
import { NumberInput } from './number-input'
import { joinTokens } from './root'

/** Attributes for a component's text field, which keeps its own text. */
export type InputProps = Omit<
  InputHTMLAttributes<HTMLInputElement>,
  'type' | 'value' | 'children'
> &
  RefAttributes<HTMLInputElement>

interface EntryProps {
  label: string
  description: string
  button: string
  signed: boolean
  focus: Focus
  focusRole: string
  /** The field is cleared whenever this changes. */
  clearKey: string
  /** A new object for each refusal of this field's text. */
  refusal: object | null
  /** Whether submissions are ignored for now. */
  waiting?: boolean
  inputProps?: InputProps
  onSubmit: (text: string) => void
}

/** A labelled number field with its button: the guess, the prediction or the secret. */
export function Entry(props: EntryProps): ReactElement {
  const { clearKey, refusal, inputProps = {} } = props
  const ownId = useId()
  const id = inputProps.id ?? ownId
  const [register, fieldRef] = useControl(props.focus, props.focusRole, inputProps.ref)
  const [registerButton] = useControl<HTMLButtonElement>(props.focus, 'submit')

  // Effects also run on mount and when a hidden page comes back, and then the text must stay.
  const cleared = useRef(clearKey)
  useEffect(() => {
    if (cleared.current !== clearKey) fieldRef.current!.value = ''
    cleared.current = clearKey
  }, [fieldRef, clearKey])

  useEffect(() => {
    // `select()` would also take focus.
    if (refusal) fieldRef.current!.setSelectionRange(0, fieldRef.current!.value.length)
  }, [fieldRef, refusal])

  const submit = (): void => props.onSubmit(fieldRef.current!.value)

  return (
    <>
      <label className="gg-label" htmlFor={id}>
        {props.label}
      </label>{' '}
      <NumberInput
        {...inputProps}
        ref={register}
        id={id}
        className={joinTokens('gg-field', inputProps.className)}
        aria-describedby={joinTokens(`${ownId}-note`, inputProps['aria-describedby'])}
        aria-invalid={refusal ? true : inputProps['aria-invalid']}
        signed={props.signed}
        onEnter={submit}
      />{' '}
      <button
        type="button"
        ref={registerButton}
        className="gg-button"
        aria-disabled={props.waiting || undefined}
        // Taking focus on press would close a phone's keypad.
        onMouseDown={(event) => event.preventDefault()}
        onClick={({ detail: clicks }) => {
          if (props.waiting) return
          fieldRef.current!.focus()
          // The second click of a double click finds the field cleared.
          if (clicks < 2 || fieldRef.current!.value) submit()
        }}
      >
        {props.button}
      </button>
      <p className="gg-note" id={`${ownId}-note`} dir="auto">
        {props.description}
      </p>
    </>
  )
}
