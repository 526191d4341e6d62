import type { Args, StoryContext } from '@storybook/react-vite'

/**
 * Unsets a control that has been emptied. Storybook ignores an empty number or object, so its old
 * value would stay in use. The controls are in the manager's page, and also in a docs page.
 */
export function unsetEmptiedControls(
  update: (field: HTMLInputElement, value: '' | undefined) => void,
): void {
  function onEmptied({ type, target }: Event): void {
    const field = target as HTMLInputElement
    if (!field.matches?.('[id^="control-"]:is([type="number"], textarea)') || field.value) return
    // An unset control turns into a button, so while the field has focus it is only made empty.
    if (type === 'focusout') update(field, undefined)
    else if (field.type === 'number') update(field, '')
  }
  addEventListener('input', onEmptied)
  addEventListener('focusout', onEmptied)
}

/** A story's args without those of empty controls. A text that the story sets may be needed, so it stays. */
export const withoutEmpty = ({ args, initialArgs }: StoryContext): Args =>
  Object.fromEntries(
    Object.entries(args).filter(
      ([name, value]) => value !== '' || typeof initialArgs[name] === 'string',
    ),
  )
