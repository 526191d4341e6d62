import { useId, useMemo, type ReactElement } from 'react'
import { Checkbox } from '../shell/checkbox'
import { useWords } from '../words/language'
import { amountOf, CHOICES, decimalsOfMoney, KINDS, withKind, type Kind } from './draft'
import type { PuzzleFormState } from './use-puzzle-form'

type List = keyof typeof CHOICES

/** A list's choices as `[value, name]`. The browser knows the names in every language. */
function namedChoices(list: List, locale: string): [string, string][] {
  const currencies = new Intl.DisplayNames(locale, { type: 'currency' })
  const nameOf: Record<List, (choice: string) => string> = {
    currency: (code) => `${code} – ${currencies.of(code)}`,
    unit: (unit) =>
      new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' })
        .formatToParts(5)
        .find(({ type }) => type === 'unit')!.value,
    decimals: (count) => (12).toLocaleString(locale, { minimumFractionDigits: Number(count) }),
  }
  return CHOICES[list].map((choice) => [choice, nameOf[list](choice)])
}

/** One of the form's lists. */
export function Choices({ list, form }: { list: List; form: PuzzleFormState }): ReactElement {
  const { site, locale } = useWords()
  const id = useId()
  const choices = useMemo(() => namedChoices(list, locale), [list, locale])
  return (
    <div className="field">
      <label htmlFor={id}>{site.puzzleForm[list]}</label>
      <select
        id={id}
        value={list === 'decimals' ? amountOf(form.draft).decimals : form.draft[list]}
        onChange={({ target }) => form.setDraft({ ...form.draft, [list]: target.value })}
      >
        {choices.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  )
}

/** Asks what kind of amount the answer is, and then for its money or its unit. */
export function KindFields({ form }: { form: PuzzleFormState }): ReactElement {
  const words = useWords().site.puzzleForm
  const group = useId()
  const { draft, setDraft } = form
  return (
    <fieldset>
      <legend>{words.kind}</legend>
      <div className="kinds">
        {(Object.keys(KINDS) as Kind[]).map((kind) => (
          <label key={kind} className="choice">
            <input
              type="radio"
              name={group}
              checked={draft.kind === kind}
              onChange={() => setDraft(withKind(draft, kind))}
            />
            {words.kinds[kind]}
          </label>
        ))}
      </div>
      {draft.kind === 'price' && <Choices list="currency" form={form} />}
      {draft.kind === 'price' && !!decimalsOfMoney(draft.currency) && (
        <Checkbox
          label={words.wholeMoney}
          checked={!!draft.wholeMoney}
          onChange={({ target }) => setDraft({ ...draft, wholeMoney: target.checked ? 'yes' : '' })}
        />
      )}
      {draft.kind === 'measure' && (
        <div className="pair">
          <Choices list="unit" form={form} />
          <Choices list="decimals" form={form} />
        </div>
      )}
    </fieldset>
  )
}
