import { field } from './player'

/** Text that would break out of an attribute, a template, a string or a script. */
export const HOSTILE = `</script><script>alert(1)</script> "a" 'b' {{c}} \${d} \\ &amp; &\n¿Cuánto? 🍬`

export const entry = (page, name) => page.getByRole('textbox', { name, exact: true })

/** Fills in the form at `#/make`. */
export async function makePuzzle(page, kind, entries) {
  await page.getByRole('radio', { name: kind }).check()
  if (Object.keys(entries).some((name) => name.endsWith('within'))) {
    await page.getByText('Does close count?').press('Enter')
  }
  for (const [name, text] of Object.entries(entries)) await entry(page, name).fill(text)
}

/** A price of $12.99, which a guess wins within 5%. */
export const makePrice = (page, question = 'What does the cake cost?') =>
  makePuzzle(page, 'A price', {
    Question: question,
    Highest: '50',
    Answer: '$12.99',
    'Wins within': '5 %',
    'Hot within': '2.50',
  })

export const puzzleLink = (page) => field(page, 'Link').inputValue()
