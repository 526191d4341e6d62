import { useRef, type ReactElement } from 'react'

interface FileButtonProps {
  label: string
  accept?: string
  onPick: (file: File) => void
}

/** A button that asks for a file. The browser's own would speak the browser's language. */
export function FileButton({ label, accept, onPick }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <button type="button" className="button" onClick={() => picker.current!.click()}>
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0]
          // Cleared, so that the same file can be picked again.
          target.value = ''
          if (file) onPick(file)
        }}
      />
    </>
  )
}
