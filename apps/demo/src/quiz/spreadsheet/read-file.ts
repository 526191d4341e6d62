import { MOST_TEXT_BYTES, MOST_WORKBOOK_BYTES, type FileCode, type Table } from './table'

const WORKBOOK = /\.(xls[xm]|xltx|o[dt]s)$/i
const OTHER_WORKBOOK = /\.(xlsb?|xlt|fods|numbers|gsheet)$/i
const TEXT = /\.(csv|tsv|tab|txt|md)$|^[^.]*$/i

export type FileReading = { text: string } | { sheets: Table[] } | { code: FileCode }

/** A picked file's text, or the sheets of a workbook. */
export async function readFile(file: File): Promise<FileReading> {
  const isWorkbook = WORKBOOK.test(file.name)
  if (OTHER_WORKBOOK.test(file.name)) return { code: 'other-workbook' }
  if (!isWorkbook && !TEXT.test(file.name)) return { code: 'wrong-file' }
  if (file.size > (isWorkbook ? MOST_WORKBOOK_BYTES : MOST_TEXT_BYTES)) return { code: 'too-large' }
  const bytes = await file.arrayBuffer().catch(() => null)
  if (!bytes) return { code: 'unreadable' }

  if (isWorkbook) {
    const reader = await import('./workbook/read-workbook').catch(() => null)
    return reader ? reader.readWorkbook(new Uint8Array(bytes)) : { code: 'offline' }
  }
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) }
  } catch {
    return { code: 'not-utf8' }
  }
}
