import type { Distance, Puzzle } from 'react-guess-game'
import { writeAmount } from 'react-guess-game/engine'
import { escapeAttribute } from '../../share/escape-attribute'
import type { Words } from '../../words/language'

type Language = Pick<Words, 'language' | 'locale'>

/** The HTML that plays a puzzle on any page, with the script that stands beside this site. */
export function htmlSnippet(puzzle: Puzzle, { language, locale }: Language): string {
  const { question, min, max, secret, maxGuesses, amount = {}, closeness = {}, picture } = puzzle
  const { decimals, currency, unit, suffix, grouping } = amount
  const write = (value?: Distance): string | undefined =>
    typeof value === 'number' ? writeAmount(value, 'en', { decimals, grouping: false }) : value
  const values = {
    question,
    picture: picture?.src,
    'picture-alt': picture?.alt,
    min: write(min),
    max: write(max),
    secret: write(secret),
    guesses: maxGuesses ?? 'none',
    currency,
    unit,
    suffix,
    decimals,
    win: write(closeness.win),
    hot: write(closeness.hot),
    warm: write(closeness.warm),
    lang: language !== 'en' && locale,
  }
  const attributes = Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}="${escapeAttribute(String(value))}"`)
  if (grouping === false) attributes.push('no-grouping')
  const script = new URL('guess-game.js', location.href).href
  return `<script src="${escapeAttribute(script)}"></script>
<guess-game ${attributes.join(' ')} line once></guess-game>`
}

/** A value as JavaScript. `<` is escaped, in case the code ends up inside a script tag. */
function codeOf(value: unknown): string {
  if (!value || typeof value !== 'object') return JSON.stringify(value).replaceAll('<', '\\u003c')
  const members = Object.entries(value).filter(([, member]) => member !== undefined)
  return members.length
    ? `{ ${members.map(([name, member]) => `${name}: ${codeOf(member)}`).join(', ')} }`
    : ''
}

/** A React module whose default export plays a puzzle. */
export function reactSnippet(puzzle: Puzzle, { language, locale }: Language): string {
  const isEnglish = language === 'en'
  const props = Object.entries({ ...puzzle, restartable: false })
    .filter(([, value]) => value !== undefined && value !== '' && codeOf(value))
    .map(([name, value]) => `${name}={${codeOf(value)}}`)
  if (!isEnglish) props.push(`locale="${locale}"`, `labels={${language}}`)
  const labels = isEnglish ? '' : `import { ${language} } from 'react-guess-game/locales'\n`
  return `import { GuessGame } from 'react-guess-game'
${labels}import 'react-guess-game/styles.css'

export default function Puzzle() {
  return (
    <GuessGame
      ${props.join('\n      ')}
    />
  )
}`
}
