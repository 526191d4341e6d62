import { expect, test } from 'vitest'
import { findDecimalMark } from './decimal-mark'
import { findLayout } from './layout'
import { readFile } from './read-file'
import { readRows } from './read-rows'
import { readTable } from './read-table'

function rowsOf(text) {
  const table = readTable(text)
  const layout = findLayout(table)
  const { decimalMark } = findDecimalMark(table, layout, 'en')
  return readRows(table, layout, { locale: 'en', decimalMark })
}
const questionsOf = (text) => rowsOf(text).map((row) => row.question)
const HEADINGS = 'Question;Answer;Lowest;Highest;Unit;Explanation;Picture\n'

test.each([
  ['commas', 'Question,Answer\n"Cake, iced","2,35 kg"\nMoon,1969\n'],
  ['semicolons', 'Question;Answer\r\nCake, iced;2,35 kg\r\nMoon;1969\r\n'],
  ['tabs', 'Question\tAnswer\nCake, iced\t2,35 kg\nMoon\t1969'],
  ['no headings', 'Cake, iced;2,35 kg\nMoon;1969'],
  ['a byte-order mark', '\ufeff"Question";Answer\nCake, iced;2,35 kg\nMoon;1969'],
  ['a sep= line', '\ufeffsep=|\r\nQuestion|Answer\nCake, iced|2,35 kg\nMoon|1969'],
  ['a quoted line break', 'Question;Answer\n"Cake,\r\niced";2,35 kg\nMoon;1969'],
  ['empty rows', '\n;\nQuestion;Answer\n\nCake, iced;2,35 kg\n ; \rMoon;1969\n\n'],
  ['a title', 'Quiz, week 3, class 5\nQuestions\nQuestion;Answer\nCake, iced;2,35 kg\nMoon;1969'],
  ['another order and case', 'No.; ANSWER ;question:\n1;2,35 kg;Cake, iced\n2;1969;Moon'],
  ['Spanish headings', 'Solucion;PREGUNTA\n2,35 kg;Cake, iced\n1969;Moon'],
  ['Arabic headings', 'الاجابة;السؤال\n2,35 kg;Cake, iced\n1969;Moon'],
])('a sheet reads the same with %s', (_, text) => {
  expect(questionsOf(text)).toEqual([
    { question: 'Cake, iced', secret: 235, amount: { unit: 'kilogram', decimals: 2 } },
    { question: 'Moon', secret: 1969, amount: { grouping: false } },
  ])
})

test.each([
  ['2.35;1;5;kg', { secret: 235, min: 100, max: 500, amount: { unit: 'kilogram', decimals: 2 } }],
  ['3;0.5;10', { secret: 30, min: 5, max: 100, amount: { decimals: 1 } }],
  ['12.5;;£20', { secret: 1250, max: 2000, amount: { currency: 'GBP', decimals: 2 } }],
  ['$8;;;billion', { secret: 8, amount: { currency: 'USD', suffix: 'billion' } }],
  ['1969;;;year', { secret: 1969, amount: { grouping: false } }],
  ['1969.0;1900.0;2025.0', { secret: 1969, min: 1900, max: 2025, amount: { grouping: false } }],
  ['1969.00;;;year', { secret: 1969, amount: { grouping: false } }],
  ['2.0;;;kg', { secret: 20, amount: { unit: 'kilogram', decimals: 1 } }],
  [';;;sweets', { amount: { suffix: 'sweets' } }],
  [';0.5;4', { min: 5, max: 40, amount: { decimals: 1 } }],
  ['-40', { secret: -40, amount: { grouping: false } }],
  ['', {}],
  [
    ';;;;"a\nb";https://a.example/b',
    { explanation: 'a\nb', picture: { src: 'https://a.example/b', alt: '' } },
  ],
])('the cells %j make one question', (cells, rest) => {
  expect(questionsOf(`${HEADINGS}Q;${cells}`)).toEqual([{ question: 'Q', ...rest }])
})

test.each([
  ['Q;about 300', 'not-a-number', 'answer', 'about 300'],
  ['Q;1.969E+03', 'not-a-number', 'answer', '1.969E+03'],
  ['Q;40-', 'not-a-number', 'answer', '40-'],
  [';3', 'no-question', 'question', ''],
  [`${'Q'.repeat(201)};3`, 'long-question', 'question', 'Q'.repeat(201)],
  ['Q;3;few', 'not-a-number', 'lowest', 'few'],
  ['Q;3;5;9', 'outside-bounds', 'answer', '3'],
  ['Q;7;9;5', 'bounds-reversed', 'highest', '5'],
  ['Q;2 kg;500 g', 'other-unit', 'lowest', '500 g'],
  ['Q;2 kg;;;lb', 'other-unit', 'unit', 'lb'],
  ['Q;2;;;#N/A', 'not-a-unit', 'unit', '#N/A'],
  ['Q;2.125;0;9000000', 'too-big', 'highest', '9000000'],
  ['Q;2;;;;;jar.jpg', 'not-a-picture', 'picture', 'jar.jpg'],
])('a faulty row is named with its cell, and the rest are kept (%#)', (row, code, column, cell) => {
  const [faulty, next] = rowsOf(`${HEADINGS}\n${row}\nNext;1`)
  expect(faulty).toEqual({ number: 3, code, column, cell })
  expect(next.question.secret).toBe(1)
})

test.each(['Question,Answer\nA,1,250\nB,2', 'A,1,250\nB,2'])(
  'a number that a comma splits is not read as its first part',
  (text) => expect(rowsOf(text).map((row) => row.code)).toEqual(['split-cell', undefined]),
)

test.each([
  ['a title with no headings below', 'Week 3,\n,\nMoon,1969', ['Week 3']],
  ['notes', '# Saved: 2015-05-05\n# Class 5\nMoon,1969', ['# Saved: 2015-05-05', '# Class 5']],
  ['a code fence', '```csv\nMoon,1969\n```', ['```csv', '```']],
  ['a total', 'Question,Answer\nMoon,1969\nTOTAL:,1969', ['TOTAL:']],
  ['a total in Arabic', 'Moon,1969\nالمجموع,1969', ['المجموع']],
])('%s: the row is named, and is not taken for a question', (_, text, cells) => {
  const rows = rowsOf(text)
  expect(rows.filter((row) => row.code)).toMatchObject(
    cells.map((cell) => ({ code: 'not-a-question', cell })),
  )
  expect(rows.flatMap((row) => row.question?.question ?? [])).toEqual(['Moon'])
})

test('a question may come first without its answer, and may be a sum or a picture sign', () => {
  const questions = ['How many sweets?', 'Moon', 'Cake', '17 × 23', '🍬', 'Total?']
  const text = 'How many sweets?\nMoon;1969\nCake\n17 × 23;391\n🍬\nTotal?;5'
  expect(questionsOf(text).map(({ question }) => question)).toEqual(questions)
})

test.each([
  ['A;2,35\nB;12.500', 'en', ',', true],
  ['A;1.234,5;0;9.000', 'en', ',', true],
  ['A;£2.35\nB;1,250', 'es', '.', true],
  ['A;2,35 kg\nB;1,250', 'en', '.', true],
  ['A;2,35\nB;2.35\nC;1,250', 'en', '.', true],
  ['A;2,35\nB;2.35\nC;1,250', 'es', ',', true],
  ['A;2,35\nB;1250', 'en', ',', false],
])('in %j on a page in %s, decimals follow %j', (rows, locale, decimalMark, matters) => {
  const table = readTable(HEADINGS + rows)
  expect(findDecimalMark(table, findLayout(table), locale)).toEqual({ decimalMark, matters })
})

test('a copied cell may start with a quotation mark', () => {
  const questions = questionsOf('"Hamlet" has how many acts?\t5\nMoon\t1969')
  expect(questions.map(({ question }) => question)).toEqual(['"Hamlet" has how many acts?', 'Moon'])
})

test('unknown headings leave the columns to the teacher, but a faulty first row is no heading', () => {
  expect(findLayout(readTable('Frage;Antwort\nMond;1969'))).toMatchObject({ hasHeadings: true })
  expect(findLayout(readTable('Frage;Antwort\nMond;1969')).columns).toEqual({})
  expect(rowsOf('Sweets;about 300\nMoon;1969')[0].code).toBe('not-a-number')
  expect(rowsOf('Sweets;#REF!\nMoon;1969')[0].code).toBe('not-a-number')
})

test.each([
  ['A,1\n"B,2\nC,3', { code: 'open-quote', row: 2 }],
  [',,\n', { code: 'empty' }],
  ['Q\0u\0', { code: 'not-utf8' }],
  ['{"questions": []}', { code: 'wrong-file' }],
])('%j is no table', (text, problem) => expect(readTable(text)).toEqual(problem))

test.each([
  ...['xlsx', 'XLS', 'ods', 'numbers'].map((type) => [`quiz.${type}`, 'PK', 'workbook']),
  ['quiz.pdf', '%PDF', 'wrong-file'],
  ['latin.csv', new Uint8Array([0x41, 0xf1, 0x6f]), 'not-utf8'],
  ['huge.csv', new Uint8Array(2_000_000), 'too-large'],
])('the file %s is refused', async (name, content, code) => {
  expect(await readFile(new File([content], name))).toEqual({ code })
})
