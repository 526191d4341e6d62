// @vitest-environment jsdom
// The files in tests/demo/fixtures were saved by LibreOffice Calc, set to English or to German.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { writeXlsx } from 'hucre'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { findLayout } from '../layout'
import { readFile } from '../read-file'
import { holdsQuestions, readRows } from '../read-rows'
import { readTable } from '../read-table'

const fixture = (name) => new Uint8Array(readFileSync(`tests/demo/fixtures/${name}`))
const pick = (name, bytes = fixture(name)) => readFile(new File([bytes], name))
const rowsOf = (table, locale = 'en-GB') => readRows(table, findLayout(table), locale).rows

async function questionsIn(name, locale, bytes?) {
  const { text, sheets } = await pick(name, bytes)
  return rowsOf(sheets?.[0] ?? readTable(text), locale).map((row) => row.readings?.[0] ?? row)
}

/** The workbook with one of its files changed. */
function edited(name, path, edit) {
  const files = unzipSync(fixture(name))
  return zipSync({ ...files, [path]: new Uint8Array(strToU8(edit(strFromU8(files[path])))) })
}

const PUB_QUIZ = [
  { secret: 1969, year: true },
  { secret: 1989, year: true },
  { secret: 12.99, amount: { currency: 'GBP' } },
  { secret: 157_750, amount: { currency: 'EUR' } },
  { secret: 2.35, amount: { unit: 'kilogram' } },
  { secret: 38.5, amount: { unit: 'kilogram' } },
  { secret: 8_700_000 },
  { secret: 222e6, amount: { currency: 'EUR' } },
  { secret: 150e6, amount: { unit: 'kilometer' } },
  { secret: 71, amount: { unit: 'percent' } },
  { secret: 10_080 },
  { secret: 0.3, amount: { unit: 'liter' } },
]

describe.each(['en-US', 'de-DE', 'fr', 'ar-EG'])('in a browser in %s', (locale) => {
  test.each(['en', 'de'])('the pub quiz in %s is the same from each kind of file', async (code) => {
    const fromText = await questionsIn(`pub-quiz-${code}.csv`, locale)
    expect(fromText).toEqual(PUB_QUIZ.map((each) => ({ question: expect.any(String), ...each })))
    expect(await questionsIn(`pub-quiz-${code}.xlsx`, locale)).toEqual(fromText)
    expect(await questionsIn(`pub-quiz-${code}.ods`, locale)).toEqual(fromText)
  })
})

describe.each(['formats.xlsx', 'formats.ods'])('%s', (name) => {
  test('has the sheets that are neither hidden nor empty', async () => {
    const { sheets } = await pick(name)
    expect(sheets.map((sheet) => [sheet.name, holdsQuestions(sheet, 'en')])).toEqual([
      ['Notes', false],
      ['Formats', true],
      ['Shares', true],
    ])
  })

  test.each(['en-AU', 'de'])('reads each number by its format, in %s', async (locale) => {
    const { sheets } = await pick(name)
    const GBP = { currency: 'GBP' }
    expect(rowsOf(sheets[1], locale).flatMap((row) => row.readings ?? row.code)).toEqual([
      { question: 'Three decimals', secret: 1.253 },
      { question: 'Grouped', secret: 1969 },
      { question: 'Grouped', secret: 1969, year: true },
      { question: 'Rounded', secret: 3.14159 },
      { question: 'Power of ten', secret: 148e6 },
      // Both are £1.5 million. Their wording asks in millions, so a guess may leave that word out.
      { question: 'Shown in millions', secret: 1.5, amount: { ...GBP, suffix: 'million' } },
      { question: 'Typed in millions', secret: 1.5, amount: { ...GBP, suffix: 'million' } },
      { question: 'Percent sign', secret: 71, amount: { unit: 'percent' } },
      { question: 'Small share', secret: 7, amount: { unit: 'percent' } },
      { question: 'Dollars', secret: 5.69, amount: { currency: 'USD' } },
      { question: 'Debt', secret: -5, amount: GBP },
      { question: 'Fraction', secret: 2.5 },
      { question: 'Unit', secret: 2.35, amount: { unit: 'kilogram' } },
      { question: 'Noise', secret: 0.1 },
      { question: 'Third', secret: 3.33, amount: GBP },
      'date',
      'date',
      'not-a-number',
    ])
  })

  test('keeps the format of a whole column, and rows that are grouped', async () => {
    const { sheets } = await pick(name)
    expect(rowsOf(sheets[2]).map((row) => row.readings[0].secret)).toEqual([71, 78, 21])
  })
})

test('a workbook’s one column may be a plain list', async () => {
  const rows = [['Keys? 88'], ['Strings?'], [47]]
  const bytes = await writeXlsx({ sheets: [{ name: 'List', rows }] })
  expect(await questionsIn('list.xlsx', 'en', bytes)).toEqual([
    { question: 'Keys?', secret: 88 },
    { question: 'Strings?', secret: 47 },
  ])
})

const padded = (xml) => xml + ' '.repeat(10_000_000)
const repeated = (xml) =>
  xml.replace('<table:table-row ', '$&table:number-rows-repeated="1000000" ')

test.each([
  ['too-large', 'big.xlsx', () => new Uint8Array(10_000_001)],
  ['too-large', 'packed.xlsx', () => edited('pub-quiz-en.xlsx', 'xl/sharedStrings.xml', padded)],
  ['too-large', 'packed.ods', () => edited('pub-quiz-en.ods', 'content.xml', padded)],
  ['too-large', 'repeated.ods', () => edited('pub-quiz-en.ods', 'content.xml', repeated)],
  ['damaged', 'cut.xlsx', () => fixture('pub-quiz-en.xlsx').slice(0, 3000)],
  ['damaged', 'cut.ods', () => edited('pub-quiz-en.ods', 'content.xml', (xml) => xml.slice(0, -9))],
  ['damaged', 'text.xlsx', () => fixture('pub-quiz-en.csv')],
  ['empty', 'blank.xlsx', () => writeXlsx({ sheets: [{ name: 'Blank', rows: [] }] })],
])('a workbook is refused as %s: %s', async (code, name, make) => {
  expect(await pick(name, await make())).toEqual({ code })
})
