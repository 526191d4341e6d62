import { describe, expect, test } from 'vitest'
import { findLayout } from './layout'
import { merge } from './merge'
import { readFile } from './read-file'
import { holdsQuestions, readRows } from './read-rows'
import { readTable } from './read-table'

function sheetOf(text, locale = 'en-GB') {
  const table = readTable(text)
  return readRows(table, findLayout(table), locale)
}
const rowsOf = (text, locale?) => sheetOf(text, locale).rows
const questionsOf = (text, locale?) =>
  rowsOf(text, locale).flatMap((row) => row.readings?.[0] ?? [])
const secretsOf = (text, locale?) => questionsOf(text, locale).map(({ secret }) => secret)
const readingsOf = (text, locale?) => rowsOf(text, locale)[0].readings.map(({ secret }) => secret)
const HEADINGS =
  'Question;Answer;Lowest;Highest;Unit;Explanation;Picture;No points if this far off\n'
const KG = { unit: 'kilogram' }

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
  ['German headings', 'Antwort;Frage\n2,35 kg;Cake, iced\n1969;Moon'],
  ['unknown headings', 'Nr;Vraag;Antwoord\n1;Cake, iced;2,35 kg\n2;Moon;1969'],
  ['a first column of row numbers', '1;Cake, iced;2,35 kg\n2;Moon;1969'],
  ['the answers first', '2,35 kg;Cake, iced\n1969;Moon'],
  ['colons', 'Cake, iced: 2,35 kg\nMoon - 1969'],
])('a sheet reads the same with %s', (_, text) => {
  expect(questionsOf(text)).toEqual([
    { question: 'Cake, iced', secret: 2.35, amount: KG },
    { question: 'Moon', secret: 1969, year: true },
  ])
})

describe('a plain list', () => {
  const [WEEK, PIANO] = ['How many minutes has a week?', 'How many keys has a piano?']

  test('a line’s number is not cut at its comma', () => {
    expect(questionsOf(`${WEEK} 10,080`)).toEqual([{ question: WEEK, secret: 10080 }])
    expect(readingsOf(`${WEEK} 10,080`)).toEqual([10080, 10.08])
  })

  test.each([
    ['spaces', `${WEEK} 10,080\n${PIANO} 88`],
    ['bars', `${WEEK} | 10,080\n${PIANO}|88`],
    [
      'Markdown',
      `| **Question** | Answer |\n|:--|--:|\n| ${WEEK} | 10,080 |\n| ${PIANO} | **88** |`,
    ],
    ['numbers and dashes', `Round 1\n1. ${WEEK} - 10,080\n2) ${PIANO} (88)`],
    ['alternate lines', `${WEEK}\n10,080\n\n${PIANO}\n88`],
    ['labels', `Pub quiz\nQ1: ${WEEK}\nA: 10,080\nQ2: ${PIANO}\nAnswer: 88`],
    ['one answer in its question’s cell', `Question;Answer\n${WEEK};10,080\n${PIANO} 88;`],
  ])('is read with %s', (_, text) => {
    expect(questionsOf(text)).toEqual([
      { question: WEEK, secret: 10080 },
      { question: PIANO, secret: 88 },
    ])
  })

  test.each(['eight', '- Eight.', '(eight)', 'Answer in metres. eight'])(
    'the words %j after a question are named',
    (words) => {
      const cell = `How many legs has a spider? ${words}`
      for (const lines of [
        [cell, `${PIANO} 88`],
        [`${PIANO} 88`, cell, `${WEEK} 10,080`],
      ])
        expect(rowsOf(lines.join('\n')).filter((row) => row.code)).toMatchObject([
          { code: 'words-after-question', cell },
        ])
    },
  )

  test.each([
    ['How tall is Big Ben? Answer in metres.', 96],
    ['How many bones? (to the nearest 10)', 206],
    ['How heavy? To the nearest 0.5 kg.', 4],
  ])('%j keeps its instruction', (question, secret) => {
    for (const gap of [' ', '\n'])
      expect(questionsOf(`${question}${gap}${secret}\n${PIANO} 88`)).toMatchObject([
        { question, secret },
        { secret: 88 },
      ])
  })

  test.each(['Eight. 2 points', '(88) 52', 'In Paris. 1889', '96 m. 315 ft'])(
    '%j is no instruction with an answer',
    (rest) => {
      expect(secretsOf(`${PIANO} 88\nWhat? ${rest}`)).toEqual([88])
    },
  )

  test('a minus sign is no dash', () => {
    expect(secretsOf('How cold? -40\nHow warm? - 40\nHow icy?\n-5')).toEqual([-40, 40, -5])
  })

  test('an answer that is no number is named, and becomes no question', () => {
    const rows = rowsOf(`The capital?\nParis\nThe jar? about 300\n${PIANO}\n88`)
    expect(rows.map((row) => row.cell)).toEqual(['Paris', 'about 300', undefined])
  })

  test.each([`${WEEK}\n${PIANO}`, 'Dear all,\nsee you on Friday', 'Minutes in a week 10,080'])(
    '%j has no answers',
    (text) => expect(holdsQuestions(readTable(text), 'en')).toBe(false),
  )
})

describe('another quiz tool’s template', () => {
  const TOP = 'Question,Option 1,Option 2,Option 3,Correct Answer\n'

  test.each(['2', 'B', 'Option 2', '88'])('the correct answer %s is the choice 88', (correct) => {
    expect(readingsOf(`${TOP}How many keys?,66,88,99,${correct}`)).toEqual([88])
  })

  test('its headings may have remarks', () => {
    const top =
      ',Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\n'
    expect(questionsOf(`${top}1,Keys?,66,88,20,2\n2,,,,20,`)).toEqual([
      { question: 'Keys?', secret: 88 },
    ])
  })

  test('a number that is a place and a choice has both readings', () => {
    expect(readingsOf(`${TOP}Legs?,2,4,6,2`)).toEqual([4, 2])
    expect(readingsOf(`${TOP}Legs?,2,4,6,2\nKeys?,66,88,99,88`)).toEqual([2, 4])
  })

  test.each(['"1,2"', '4', 'D'])('the correct answer %s is no choice', (correct) => {
    expect(rowsOf(`${TOP}Keys?,66,88,99,${correct}`)[0].code).toBe('no-such-option')
  })
})

test.each(['No.,Question,Answer\n', ''])('rows with only their number are skipped (%#)', (top) => {
  const filled = ['1,Piano?,88', '2,Guitar?,6', '3,Harp?,47']
  const numbered = Array.from({ length: 97 }, (_, index) => `${index + 4},,`)
  const text = top + [...filled, ...numbered].join('\n')
  expect(rowsOf(text)).toHaveLength(3)
  expect(secretsOf(text)).toEqual([88, 6, 47])
})

test('a list of 300 is read whole', () => {
  const numbers = Array.from({ length: 300 }, (_, index) => index * 3)
  expect(secretsOf(numbers.map((each) => `Jar ${each}?,${each}`).join('\n'))).toEqual(numbers)
})

test.each(['Question,Answer\n', ''])('a comma file’s questions may have semicolons (%#)', (top) => {
  expect(questionsOf(`${top}A piano; how many keys?,88\nA harp; how many strings?,47`)).toEqual([
    { question: 'A piano; how many keys?', secret: 88 },
    { question: 'A harp; how many strings?', secret: 47 },
  ])
})

test('the sheet’s other numbers settle its decimal mark, and the other reading is offered', () => {
  const text = 'House?;157.750 €\nDog?;38,5 kg\nPeople?;8.700.000'
  expect(secretsOf(text)).toEqual([157_750, 38.5, 8_700_000])
  expect(readingsOf(text)).toEqual([157_750, 157.75])
})

test.each([
  ['A;2,35\nB;12.500', 'en', ',', true],
  ['A;1.234,5\nB;9.000', 'en', ',', true],
  ['A;£2.35\nB;1,250', 'es', '.', true],
  ['A;2,35\nB;2.35\nC;1,250', 'en', '.', true],
  ['A;2,35\nB;2.35\nC;1,250', 'es', ',', true],
  ['A;2,35\nB;1250', 'en', ',', false],
])('in %j in a browser in %s, decimals follow %j', (rows, locale, decimalMark, markMatters) => {
  expect(sheetOf(rows, locale)).toMatchObject({ decimalMark, markMatters })
})

test('a scale word is read in the language of the headings, or else of the browser', () => {
  expect(readingsOf('Frage;Antwort\nA;1,5 Mio.', 'en-US')).toEqual([1.5e6])
  expect(readingsOf('Question;Answer\nA;1,5 Mio.', 'de')).toEqual([1.5e6])
  expect(readingsOf('Question;Answer\nA;8 billion', 'fr')).toEqual([8e9, 8e12])
})

test('£1.5 million lies between £500,000 and £3,000,000', () => {
  expect(questionsOf(`${HEADINGS}Q;£1.5 million;£500,000;£3,000,000`)).toEqual([
    { question: 'Q', secret: 1.5e6, min: 5e5, max: 3e6, amount: { currency: 'GBP' } },
  ])
})

test.each([
  ['1.48E+08', { secret: 148e6 }],
  ['£13,000,000.00', { secret: 13e6, amount: { currency: 'GBP' } }],
  ['13 million;;;people', { secret: 13e6, amount: { suffix: 'people' } }],
  ['4;;;deaths per 1,000 births', { secret: 4, amount: { suffix: 'deaths per 1,000 births' } }],
  ['8 billion;;;;;;5 million', { secret: 8e9, zeroAt: 5e6 }],
  ['2.35 kg;;;;;;500 g', { secret: 2.35, amount: KG, zeroAt: 0.5 }],
  ['340;;;;;;12.5%', { secret: 340, zeroAt: '12.5%' }],
  ['71%;;;;;;10%', { secret: 71, amount: { unit: 'percent' }, zeroAt: 10 }],
  ['2.35;500 g;5;kg', { secret: 2.35, min: 0.5, max: 5, amount: KG }],
  ['$8;;;billion', { secret: 8e9, amount: { currency: 'USD' } }],
  ['1969;;;year', { secret: 1969, year: true }],
  ['1969.0;1900.0;2025.0', { secret: 1969, min: 1900, max: 2025, year: true }],
  [';;;sweets', { amount: { suffix: 'sweets' } }],
  [';0.5;4', { min: 0.5, max: 4 }],
  ['-40', { secret: -40 }],
  ['', {}],
  [
    ';;;;"a\nb";https://a.example/b',
    { explanation: 'a\nb', picture: { src: 'https://a.example/b', alt: '' } },
  ],
])('the cells %j make one question', (cells, rest) => {
  expect(questionsOf(`${HEADINGS}Q;${cells}`)).toEqual([{ question: 'Q', ...rest }])
})

test('a heading may give the unit', () => {
  expect(questionsOf('Question;Answer (kg)\nQ;2')).toEqual([
    { question: 'Q', secret: 2, amount: KG },
  ])
  expect(secretsOf('Question;Answer (in millions)\nQ;2')).toEqual([2e6])
  expect(questionsOf('Question;Answer (a number)\nQ;2')).toEqual([{ question: 'Q', secret: 2 }])
})

test.each([
  ...['2 and a half', '1960s', '14 March', '7 lb 8 oz', 'about 300', '40-', '#DIV/0!'].map(
    (cell) => [`Q;${cell}`, 'not-a-number', 'answer', cell],
  ),
  ['Q;14.03.2020', 'date', 'answer', '14.03.2020'],
  [';3', 'no-question', 'question', ''],
  ['12;3', 'no-question', 'question', '12'],
  [`${'Q'.repeat(201)};3`, 'long-question', 'question', 'Q'.repeat(201)],
  ['Q;3;few', 'not-a-number', 'lowest', 'few'],
  ['Q;3;5;9', 'outside-bounds', 'answer', '3'],
  ['Q;7;9;5', 'bounds-reversed', 'highest', '5'],
  ['Q;2 kg;5 km', 'other-unit', 'lowest', '5 km'],
  ['Q;2;;;#N/A', 'not-a-unit', 'unit', '#N/A'],
  [`Q;2;;;${'u'.repeat(41)}`, 'not-a-unit', 'unit', 'u'.repeat(41)],
  ['Q;2e16', 'too-big', 'answer', '2e16'],
  ['Q;2;;;;;jar.jpg', 'not-a-picture', 'picture', 'jar.jpg'],
  ['Q;2;;;;;;-1', 'negative-distance', 'zeroAt', '-1'],
])('a faulty row is named with its cell, and the rest are kept (%#)', (row, code, column, cell) => {
  const [faulty, next] = rowsOf(`${HEADINGS}\n${row}\nNext;1`)
  expect(faulty).toEqual({ number: 3, code, column, cell })
  expect(next.readings[0].secret).toBe(1)
})

test.each([
  'Question,Answer\nA,1,250\nB,2',
  'Question,Answer,Unit\nA,1,250\nB,2,kg',
  'A,1,250\nB,2',
  'A,2,5\nB,2',
  'A week 10,080\nB,2',
])('a number that a comma splits is not read as one of its parts (%#)', (text) => {
  const [cut, next] = rowsOf(text)
  expect([cut.readings, next.code]).toEqual([undefined, undefined])
})

test.each([
  ['a title with no headings below', 'Week 3,\n,\nMoon,1969', ['Week 3']],
  ['notes', '# Saved: 2015-05-05\n# Class 5\nMoon,1969', ['# Saved: 2015-05-05', '# Class 5']],
  ['a code fence', '```csv\nMoon,1969\n```', ['```csv', '```']],
  ['a total', 'Question,Answer\nMoon,1969\nTOTAL:,1969', ['TOTAL:']],
  ['a total in Arabic', 'Moon,1969\nالمجموع,1969', ['المجموع']],
  ['the headings again', 'Question,Answer\nMoon,1969\nQuestion,Answer', ['Question']],
])('%s: the row is named, and is not taken for a question', (_, text, cells) => {
  expect(rowsOf(text).filter((row) => row.code)).toMatchObject(
    cells.map((cell) => ({ code: 'not-a-question', cell })),
  )
  expect(questionsOf(text).map(({ question }) => question)).toEqual(['Moon'])
})

test('a question may come first without its answer, and may be a sum or a picture sign', () => {
  const questions = ['How many sweets?', 'Moon', 'Cake', '17 × 23', '🍬', 'Total?']
  const text = 'How many sweets?\nMoon;1969\nCake\n17 × 23;391\n🍬\nTotal?;5'
  expect(questionsOf(text).map(({ question }) => question)).toEqual(questions)
})

test('a copied cell may start with a quotation mark', () => {
  const questions = questionsOf('"Hamlet" has how many acts?\t5\nMoon\t1969')
  expect(questions.map(({ question }) => question)).toEqual(['"Hamlet" has how many acts?', 'Moon'])
})

test('a faulty first row is no heading', () => {
  expect(rowsOf('Sweets;about 300\nMoon;1969')[0].code).toBe('not-a-number')
  expect(rowsOf('Sweets;#REF!\nMoon;1969')[0].code).toBe('not-a-number')
})

test('each question comes once, from a sheet that has it twice or that is taken again', () => {
  expect(secretsOf('Price?;5\nPrice?;5\nPrice?;7')).toEqual([5, 7])
  const present = questionsOf('Piano?;86\nPrice?;5\nPrice?;7\nOwn?;1')
  const added = questionsOf('Harp?;47\npiano;88\nPrice?;6\nPrice?;7')
  const merged = merge(present, added, (_, question) => question)
  expect(merged.map(({ secret }) => secret)).toEqual([88, 6, 7, 1, 47])
})

test.each([
  ['A,1\n"B,2\nC,3', { code: 'open-quote', row: 2 }],
  [',,\n', { code: 'empty' }],
  ['Q\0u\0', { code: 'not-utf8' }],
  ['{"questions": []}', { code: 'wrong-file' }],
])('%j is no table', (text, problem) => expect(readTable(text)).toEqual(problem))

test.each([
  ...['XLS', 'numbers'].map((type) => [`quiz.${type}`, 'PK', 'other-workbook']),
  ['quiz.pdf', '%PDF', 'wrong-file'],
  ['latin.csv', new Uint8Array([0x41, 0xf1, 0x6f]), 'not-utf8'],
  ['huge.csv', new Uint8Array(2_000_000), 'too-large'],
])('the file %s is refused', async (name, content, code) => {
  expect(await readFile(new File([content], name))).toEqual({ code })
})
