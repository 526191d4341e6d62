import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import 'react-guess-game/styles.css'
import { Classic } from './screens/classic'
import './styles/page.css'

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Classic />
  </StrictMode>,
)
