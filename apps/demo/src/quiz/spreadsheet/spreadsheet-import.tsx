import { useId, useMemo, useState, type ChangeEvent, type ReactElement } from 'react'
import type { Question } from 'react-guess-game/engine'
import { Field } from '../../shell/field'
import { useWords } from '../../words/language'
import { readFile, type FileCode } from './read-file'
import { readTable } from './read-table'
import './spreadsheet.css'
import { TablePreview } from './table-preview'

interface SpreadsheetImportProps {
  /** Gets the rows that could be read. An answer may be missing, or negative with no bounds. */
  onUse: (questions: Question[]) => void
}

/** Takes questions from pasted cells or a CSV file, and first shows how each row was understood. */
export function SpreadsheetImport({ onUse }: SpreadsheetImportProps): ReactElement {
  const words = useWords().site.spreadsheet
  const id = useId()
  const [text, setText] = useState('')
  const [fileProblem, setFileProblem] = useState<{ name: string; code: FileCode } | null>(null)
  const table = useMemo(() => (text.trim() ? readTable(text) : null), [text])

  function type(typed: string): void {
    setText(typed)
    setFileProblem(null)
  }

  async function pick({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0]
    if (!file) return
    const read = await readFile(file)
    // Otherwise picking the same file again, once it is corrected, would do nothing.
    target.value = ''
    const found = 'text' in read ? readTable(read.text) : read
    // An open quotation mark can be corrected in the field, so that text goes there.
    if ('code' in found && found.code !== 'open-quote') {
      setText('')
      setFileProblem({ name: file.name, code: found.code })
    } else if ('text' in read) type(read.text)
  }

  function textProblem(): string | undefined {
    if (!table || !('code' in table)) return undefined
    return table.code === 'open-quote' ? words.openQuote(table.row!) : words.problems[table.code]
  }

  return (
    <div className="spreadsheet">
      <Field
        as="textarea"
        label={words.paste}
        note={words.pasteNote}
        problem={textProblem()}
        value={text}
        dir={text ? 'auto' : undefined}
        spellCheck={false}
        onChange={(event) => type(event.target.value)}
      />
      <div>
        <label className="button spreadsheet-file">
          {words.pickFile}
          <input type="file" aria-describedby={id} onChange={(event) => void pick(event)} />
        </label>
        <p id={id} role="alert" className="problem">
          {fileProblem && (
            <>
              <bdi>{fileProblem.name}</bdi>: {words.problems[fileProblem.code]}
            </>
          )}
        </p>
      </div>
      {table && 'rows' in table && <TablePreview table={table} onUse={onUse} />}
    </div>
  )
}
