// hucre 1.0 misses the format that LibreOffice gives a whole column, so it reads 71% as 0.71, and it
// skips grouped rows. Each cell of an .ods file states its own type and text, so those are read here.
import { MOST_COLUMNS, MOST_SHEET_ROWS, type NumberCell, type Sheet } from './cells'

const within = (parent: Element | Document, tag: string): Element[] => [
  ...parent.getElementsByTagName(tag),
]

const repeatsOf = (element: Element, what: 'rows' | 'columns'): number =>
  Number(element.getAttribute(`table:number-${what}-repeated`) ?? 1)

/** A run of spaces, a tab and a line break are each an element. */
function textOf(node: Node): string {
  if (node.nodeName === 'text:line-break') return '\n'
  if (['text:s', 'text:tab'].includes(node.nodeName)) return ' '
  return node.nodeValue ?? [...node.childNodes].map(textOf).join('')
}

function cellOf(cell: Element): string | NumberCell {
  // A comment's paragraphs are deeper in the cell.
  const paragraphs = [...cell.children].filter(({ tagName }) => tagName === 'text:p')
  const shown = paragraphs.map(textOf).join('\n')
  const type = cell.getAttribute('office:value-type') ?? ''
  if (!['float', 'percentage', 'currency'].includes(type)) {
    return cell.getAttribute('office:date-value') ?? cell.getAttribute('office:time-value') ?? shown
  }
  return {
    value: Number(cell.getAttribute('office:value')),
    shown,
    isPercentage: type === 'percentage',
    currency: cell.getAttribute('office:currency') ?? undefined,
  }
}

function cellsOf(row: Element): (string | NumberCell)[] {
  const cells: (string | NumberCell)[] = []
  for (const cell of row.children) {
    const count = Math.min(repeatsOf(cell, 'columns'), MOST_COLUMNS - cells.length)
    cells.push(...Array<string | NumberCell>(count).fill(cellOf(cell)))
  }
  while (cells.at(-1) === '') cells.pop()
  return cells
}

function sheetOf(table: Element): Sheet {
  const rows: Sheet['rows'][number][] = []
  let number = 1
  for (const row of within(table, 'table:table-row')) {
    const [cells, repeats] = [cellsOf(row), repeatsOf(row, 'rows')]
    if (cells.length > 0) {
      if (rows.length + repeats > MOST_SHEET_ROWS) throw new RangeError('Too many rows')
      for (let each = 0; each < repeats; each++) rows.push({ number: number + each, cells })
    }
    number += repeats
  }
  return { name: table.getAttribute('table:name') ?? '', rows }
}

/** `xml` is the file's content.xml. Throws a `RangeError` for a sheet with too many rows. */
export function readOdsSheets(xml: string): Sheet[] {
  const content = new DOMParser().parseFromString(xml, 'application/xml')
  if (content.querySelector('parsererror')) throw new SyntaxError('Not XML')
  const hiddenStyles = within(content, 'style:table-properties')
    .filter((properties) => properties.getAttribute('table:display') === 'false')
    .map((properties) => properties.parentElement?.getAttribute('style:name'))
  return within(content, 'table:table')
    .filter((table) => !hiddenStyles.includes(table.getAttribute('table:style-name')))
    .map(sheetOf)
}
