import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { extname } from 'node:path'
import { renderToString } from 'react-dom/server'
import { App, sceneOf } from './app'

const POLICY = `default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'`
const TYPES = { '.js': 'text/javascript', '.css': 'text/css' }

const files = new Map(
  readdirSync('dist/client').map((name) => [`/${name}`, readFileSync(`dist/client/${name}`)]),
)

// The tests see only the browser's console, so a warning on the server fails the request.
console.error = console.warn = (...parts) => {
  throw new Error(parts.join(' '))
}

const pageOf = ({
  lang = 'en',
  dir = 'ltr',
  script = 'game',
  styles = ['game'],
  ...scene
}) => `<!doctype html>
<html lang="${lang}" dir="${dir}">
  <meta charset="utf-8">
  <title>A host</title>
  ${styles.map((name) => `<link rel="stylesheet" href="/${name}.css">`).join('')}
  <script type="module" src="/${script}.js"></script>
  <main>${scene.render === 'server' ? renderToString(<App {...scene} />) : ''}</main>
</html>`

const server = createServer((request, response) => {
  const url = new URL(request.url, 'http://127.0.0.1')
  const send = (type, body) => response.setHeader('Content-Type', type).end(body)
  if (files.has(url.pathname)) return send(TYPES[extname(url.pathname)], files.get(url.pathname))
  if (url.pathname === '/favicon.ico') return response.writeHead(204).end()
  try {
    const scene = sceneOf(url)
    if (scene.strict) response.setHeader('Content-Security-Policy', POLICY)
    send('text/html', pageOf(scene))
  } catch (error) {
    response.writeHead(500).end(error.stack)
  }
})

server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`))
