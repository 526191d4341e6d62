/** Why nothing of a file, or of pasted text, can be used. */
export type FileCode = 'workbook' | 'wrong-file' | 'not-utf8' | 'too-large' | 'unreadable' | 'empty'

/** Fifty of the longest rows fit in this, in any script. */
export const MOST_BYTES = 300_000

const WORKBOOK = /\.(xls[xmb]?|xltx?|f?ods|numbers|gsheet)$/i
const TEXT = /\.(csv|tsv|tab|txt)$|^[^.]*$/i

/** A picked file's text. */
export async function readFile(file: File): Promise<{ text: string } | { code: FileCode }> {
  if (WORKBOOK.test(file.name)) return { code: 'workbook' }
  if (!TEXT.test(file.name)) return { code: 'wrong-file' }
  if (file.size > MOST_BYTES) return { code: 'too-large' }
  const bytes = await file.arrayBuffer().catch(() => null)
  if (!bytes) return { code: 'unreadable' }
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) }
  } catch {
    return { code: 'not-utf8' }
  }
}
