import { forwardRef, type ButtonHTMLAttributes } from 'react'
import { rootProps } from '../components/root'

/** Naming no real form keeps a control out of a host's form, even before hydration. */
export const NO_FORM = 'gg-no-form'

/**
 * A button that submits nothing. It has no `type="button"`, since resets such as Tailwind 3's clear
 * the background of those, and outweighing them would outweigh a site's classes too.
 */
export const Button = forwardRef<HTMLButtonElement, ButtonHTMLAttributes<HTMLButtonElement>>(
  function Button(props, ref) {
    const form = props.type ? undefined : NO_FORM
    return <button {...rootProps('gg-button', props, { form })} ref={ref} />
  },
)
