import { StrictMode } from 'react'
import { createRoot, hydrateRoot } from 'react-dom/client'
import 'react-guess-game/styles.css'
import 'react-guess-game/quiz.css'
import { App, sceneOf } from './app'

const scene = sceneOf(new URL(location.href))
const main = document.querySelector('main')
const app = (
  <StrictMode>
    <App {...scene} />
  </StrictMode>
)

if (scene.render === 'server') {
  hydrateRoot(main, app)
} else if (scene.render === 'shadow') {
  const shadow = main.attachShadow({ mode: 'open' })
  const container = document.createElement('div')
  shadow.append(...document.querySelectorAll('link'), container)
  createRoot(container).render(app)
} else {
  createRoot(main).render(app)
}
