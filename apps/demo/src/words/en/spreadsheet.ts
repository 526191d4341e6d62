import type { Format } from 'react-guess-game'
import type { Headings } from '../../quiz/spreadsheet/headings'

/** The headings that a spreadsheet's columns may have. The first of each is its name in the page. */
export const headings: Headings = {
  question: ['Question', 'Questions', 'Question text'],
  answer: ['Answer', 'Answers', 'Correct answer', 'Right answer', 'Solution', 'Secret'],
  lowest: ['Lowest', 'Lowest guess', 'Low', 'Min', 'Minimum'],
  highest: ['Highest', 'Highest guess', 'High', 'Max', 'Maximum'],
  unit: ['Unit', 'Units'],
  explanation: ['Explanation', 'Explanations'],
  picture: ['Picture', 'Pictures', 'Image', 'Photo'],
}

/** What a spreadsheet calls the row that adds up the others. */
export const totalNames = ['Total', 'Totals', 'Grand total', 'Sum']

const SAVE =
  'In your spreadsheet, save or download it as “CSV UTF-8”. Or copy the cells and paste them here.'

/** The words for taking questions from a spreadsheet, and for a quiz's results file. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- SiteWords is read from it
export const spreadsheetWords = (n: Format) => ({
  spreadsheet: {
    headings,
    paste: 'Paste cells from a spreadsheet',
    pasteNote:
      'A question and its answer in each row. With headings, you can add Lowest, Highest, Unit, Explanation and Picture.',
    pickFile: 'Pick a CSV file',
    problems: {
      workbook: `This is a workbook, which cannot be read here. ${SAVE}`,
      'wrong-file': `This is not a CSV file. ${SAVE}`,
      'not-utf8': `Some of its letters cannot be read. ${SAVE}`,
      'too-large': 'This is too big for a quiz. Copy up to 50 rows, and paste them here.',
      unreadable: 'The file could not be opened. Pick it again.',
      empty: 'There are no questions in it.',
    },
    openQuote: (row: number) =>
      `Row ${n(row)} has a quotation mark (") that is not closed at the end of its cell. Close it, or take it out.`,
    tooMany: (count: number, most: number) =>
      `There are ${n(count)} rows, and a quiz takes ${n(most)}. Paste only the rows that you want.`,
    unknownHeadings: 'Pick the columns that hold the questions and the answers.',
    pickColumns: 'Pick the columns',
    hasHeadings: (row: number) => `Row ${n(row)} holds the headings`,
    column: (number: number, top: string) => (top ? `${n(number)}: ${top}` : n(number)),
    noColumn: 'None',
    unused: (columns: string[]) => `Columns not used: ${columns.join('; ')}`,
    decimalMark: 'Some numbers can be read in two ways. What comes before the decimals?',
    point: 'A point, as in 2.5',
    comma: 'A comma, as in 2,5',
    preview: 'How each row was read',
    found: (count: number) => `${n(count)} question${count === 1 ? '' : 's'} found.`,
    rowsLeftOut: (rows: number[]) =>
      `Left out: row${rows.length === 1 ? '' : 's'} ${rows.map((row) => n(row)).join(', ')}.`,
    row: (row: number) => `Row ${n(row)}`,
    leftOut: (row: number) => `Row ${n(row)} is left out`,
    later: 'Given later',
    readAs: 'was read as',
    needsBounds: 'Next you will be asked for the lowest and the highest guess.',
    fixes: {
      'not-a-number': 'Write one number, such as 300 or 2.5 kg.',
      'too-many-decimals': 'Round it to 3 decimals or fewer.',
      'too-big': 'It has too many digits. Use a bigger unit, such as 8.2 billion.',
      'no-question': 'It has no question. Write one.',
      'not-a-question':
        'It looks like a title, a note or a total. If it is a question, add a question mark.',
      'long-question': 'Shorten it to 200 characters.',
      'long-explanation': 'Shorten it to 1,000 characters.',
      'not-a-unit': 'Write a unit of up to 20 letters, such as kg or sweets.',
      'other-unit': 'Use the same unit in the whole row.',
      'not-a-picture':
        'Give the picture’s address, starting with https://, or leave the cell empty.',
      'bounds-reversed': 'The highest guess must be above the lowest.',
      'outside-bounds': 'The answer must be between the lowest and the highest guess.',
      'split-cell':
        'It has too many cells. Put quotation marks (") around a cell that has a comma.',
    },
    use: (count: number) => (count === 1 ? 'Use this question' : `Use these ${n(count)} questions`),
  },
  quizResults: {
    place: 'Place',
    name: 'Name',
    repeated: 'Same reply as another',
    guess: (number: number, question: string) => `Guess ${n(number)}: ${question}`,
    distance: (number: number) => `Distance ${n(number)}`,
    points: (number: number) => `Points ${n(number)}`,
    slip: (number: number) => `Paper slip ${n(number)}`,
    total: 'Total',
    yes: 'Yes',
  },
})
