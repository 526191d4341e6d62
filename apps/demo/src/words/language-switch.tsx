import type { ReactElement } from 'react'
import { writeStored } from '../shell/use-stored'
import { LANGUAGES, loadWords, useWords, type Language, type Words } from './language'

export function LanguageSwitch({ onWords }: { onWords: (words: Words) => void }): ReactElement {
  const { language, site } = useWords()

  async function choose(chosen: Language): Promise<void> {
    writeStored('language', chosen)
    // If its words cannot be fetched, the switch stays on the language in use.
    await loadWords(chosen).then(onWords, () => {})
  }

  return (
    <select
      aria-label={site.language}
      value={language}
      onChange={({ target }) => void choose(target.value as Language)}
    >
      {Object.entries(LANGUAGES).map(([code, { name }]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  )
}
