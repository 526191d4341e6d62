'use client'

import { demandRules, RULE_FIELDS, type Rules } from '@engine/rules'
import { forwardRef, useId, useRef, useState } from 'react'
import { NumberInput } from '../components/number-input'
import { joinTokens, type RootProps } from '../components/root'
import { sentences, TYPING_LABEL } from '../game/message'
import { useWords, type LanguageProps } from '../language/words'
import { rulesLabels, type RulesLabels } from './labels'
import { OddsNote } from './odds-note'
import { readRules, type ByField } from './read-rules'

/** Props of `RulesForm`. */
export interface RulesFormProps extends RootProps, LanguageProps<RulesLabels> {
  /** Called with playable rules, ready for `useGuessGame`. */
  onRules: (rules: Rules) => void
  /**
   * The lowest bound, the highest bound and the most guesses.
   * @defaultValue 1, 1,000,000 and 20
   */
  limits?: Partial<Rules>
  /** What the fields hold at first. */
  defaultRules?: Partial<Rules>
}

const byField = (text: (field: keyof Rules) => unknown): ByField<string> =>
  Object.fromEntries(
    RULE_FIELDS.map((field) => [field, String(text(field) ?? '')]),
  ) as ByField<string>

/**
 * Asks for the lower bound, the upper bound and the guesses allowed. Enter checks a field and moves
 * to the next. It is no `<form>`, so it can stand inside one.
 */
export const RulesForm = forwardRef<HTMLDivElement, RulesFormProps>(function RulesForm(
  { onRules, limits: given, defaultRules, labels: ownLabels, locale, className, ...props },
  ref,
) {
  const { min = 1, max = 1e6, maxGuesses = 20 } = given ?? {}
  const limits = { min, max, maxGuesses }
  demandRules(limits, 'limits.')
  const words = useWords(rulesLabels, { labels: ownLabels, locale })
  const { labels, format } = words
  const id = useId()
  const fields = useRef({} as ByField<HTMLInputElement>)
  const [defaults] = useState(() => byField((field) => defaultRules?.[field]))
  const [texts, setTexts] = useState(defaults)
  // A field shows its refusal from a submission until it is edited.
  const [checked, setChecked] = useState({ attempt: 0, fields: [] as (keyof Rules)[] })
  const readings = readRules(texts, limits, words.locale)

  // Read from the page, which also has what was typed before hydration.
  function readTexts(): ByField<string> {
    const typed = byField((field) => fields.current[field].value)
    setTexts(typed)
    return typed
  }

  /** Checks the first `count` fields, then goes to the first bad one, the next one or the game. */
  function submit(count: number): void {
    const read = readRules(readTexts(), limits, words.locale)
    const refused = RULE_FIELDS.slice(0, count).filter(
      (field) => typeof read[field].value !== 'number',
    )
    setChecked({ attempt: checked.attempt + 1, fields: refused })
    const next = refused[0] ?? RULE_FIELDS[count]
    if (next) {
      fields.current[next].focus()
      fields.current[next].select()
    } else {
      onRules({
        min: read.min.value,
        max: read.max.value,
        maxGuesses: read.maxGuesses.value,
      } as Rules)
    }
  }

  return (
    <div
      role="group"
      aria-label={labels.rulesForm}
      {...props}
      ref={ref}
      className={joinTokens('gg-rules', className)}
    >
      {RULE_FIELDS.map((field, index) => {
        const { value, allowed } = readings[field]
        const problem = checked.fields.includes(field) && typeof value === 'string' && value
        const cause =
          problem && labels[problem === 'out-of-range' ? 'notAllowed' : TYPING_LABEL[problem]]
        const isLast = field === 'maxGuesses'
        return (
          <div key={field} className="gg-rule" data-problem={problem || undefined}>
            <label className="gg-label" htmlFor={id + field}>
              {labels[`${field}Field`]}
            </label>
            <NumberInput
              ref={(input) => void (fields.current[field] = input!)}
              id={id + field}
              className="gg-field"
              defaultValue={defaults[field]}
              signed={allowed.min < 0}
              enterKeyHint={isLast ? 'go' : 'next'}
              aria-invalid={problem ? true : undefined}
              aria-describedby={joinTokens(`${id + field}-note`, isLast ? id : undefined)}
              onEnter={() => submit(index + 1)}
              onChange={() => {
                readTexts()
                setChecked({
                  ...checked,
                  fields: checked.fields.filter((other) => other !== field),
                })
              }}
            />
            {/* A new element for each attempt, so that a repeated refusal is heard too. */}
            <p
              key={problem ? checked.attempt : 0}
              id={`${id + field}-note`}
              className="gg-note"
              role={problem ? 'alert' : undefined}
              dir="auto"
            >
              {sentences(cause, labels.allowed(allowed, format))}
            </p>
          </div>
        )
      })}
      <OddsNote id={id} readings={readings} words={words} />
      <button type="button" className="gg-button" onClick={() => submit(RULE_FIELDS.length)}>
        {labels.startButton}
      </button>
    </div>
  )
})
