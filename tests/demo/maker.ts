import { field } from './player'

/** Text that would break out of an attribute, a template, a string or a script. */
export const HOSTILE = `</script><script>alert(1)</script> "a" 'b' {{c}} \${d} \\ &amp; &\n¿Cuánto? 🍬`

export const entry = (page, name) => page.getByRole('textbox', { name, exact: true })

/** Fills in the form at `#/make`. */
export async function makePuzzle(page, entries) {
  if (Object.keys(entries).some((name) => name.endsWith('within'))) {
    await page.getByText('Does close count?').press('Enter')
  }
  if (entries['Address of a picture']) {
    await page.getByText('Add a picture').press('Enter')
  }
  for (const [name, text] of Object.entries(entries)) await entry(page, name).fill(text)
}

/** A price of $12.99, which a guess wins within 5%. */
export const makePrice = (page, question = 'What does the cake cost?') =>
  makePuzzle(page, {
    Question: question,
    Highest: '50',
    Answer: '$12.99',
    'Wins within': '5 %',
    'Hot within': '2.50',
  })

export const puzzleLink = (page) => field(page, 'Link').inputValue()

/** Answers for the pictures' host, so that no test reaches the network. Only `jar.svg` is a picture. */
export const servePictures = (page) =>
  page.route('https://pictures.test/**', (route) =>
    route.request().url().endsWith('/jar.svg')
      ? route.fulfill({
          contentType: 'image/svg+xml',
          body: '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600"><circle cx="400" cy="300" r="300" fill="teal"/></svg>',
        })
      : route.fulfill({ contentType: 'text/html', body: 'This picture has moved.' }),
  )
