import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { ignoreDoublePresses } from 'react-guess-game'
import 'react-guess-game/styles.css'
import { App } from './app'
import { migrateOldKeys } from './shell/old-keys'
import { sendDigitsToField } from './shell/type-anywhere'
import './styles/index.css'
import { loadWords, preferredLanguage } from './words/first-words'
import { frameLanguage } from './words/frame-language'

ignoreDoublePresses()
sendDigitsToField()

void migrateOldKeys()
  .then(() => loadWords(frameLanguage ?? preferredLanguage()))
  .catch(() => loadWords('en'))
  .then((words) =>
    createRoot(document.getElementById('root')!).render(
      <StrictMode>
        <App firstWords={words} />
      </StrictMode>,
    ),
  )
