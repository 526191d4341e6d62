// This file and its libraries load only when a workbook is picked.
import { strFromU8, unzipSync } from 'fflate'
import { readList } from '../plain-list'
import { filledCount, MOST_WORKBOOK_BYTES, trimCell, type FileCode, type Table } from '../table'
import { writeNumberCell, type Sheet } from './cells'
import { readOdsSheets } from './read-ods'
import { readXlsxSheets } from './read-xlsx'

/** Deflate packs at most this many bytes into one. */
const MOST_PACKED = 1032

/** Adds up the sizes that the archive lists, and unpacks nothing. No file is later unpacked past its size. */
function unpackedSize(bytes: Uint8Array): number {
  let total = 0
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      // hucre takes a size of 0 to mean that there is no limit.
      total += originalSize || size * MOST_PACKED
      return false
    },
  })
  return total
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const content = unzipSync(bytes, { filter: ({ name }) => name === 'content.xml' })['content.xml']
  return content ? readOdsSheets(strFromU8(content)) : readXlsxSheets(bytes)
}

function tableOf({ name, rows: given }: Sheet): Table {
  const rows = given
    .map(({ number, cells }) => ({
      number,
      cells: cells.map((cell) =>
        typeof cell === 'string' ? trimCell(cell) : writeNumberCell(cell),
      ),
      numberCells: cells.flatMap((cell, index) => (typeof cell === 'string' ? [] : index)),
    }))
    .filter(filledCount)
  const isList = rows.every((row) => filledCount(row) === 1)
  return { name, rows: isList ? readList(rows) : rows, isList }
}

/** The sheets of an `.xlsx` or `.ods` file that are neither hidden nor empty. */
export async function readWorkbook(
  bytes: Uint8Array,
): Promise<{ sheets: Table[] } | { code: FileCode }> {
  try {
    if (unpackedSize(bytes) > MOST_WORKBOOK_BYTES) return { code: 'too-large' }
    const sheets = (await readSheets(bytes)).map(tableOf).filter(({ rows }) => rows.length > 0)
    return sheets.length > 0 ? { sheets } : { code: 'empty' }
  } catch (error) {
    return { code: error instanceof RangeError ? 'too-large' : 'damaged' }
  }
}
