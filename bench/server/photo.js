// A room's phones all fetch a question's photo at the moment that the question opens.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { get } from 'node:http'
import { scratchSqlite } from '../../scripts/scratch-database.js'
import { SITE, startServer } from '../../scripts/server-process.js'
import { printTable, printTarget } from '../report.js'
import { times } from './players.js'
import { PROTOCOL, withDatabase } from './running.js'

const STATIC = new URL('static-file.js', import.meta.url)
const REPORTER = new URL('report-usage.js', import.meta.url).href
const PHONES = 300
/** Each is new to the server. One more comes first, to warm it up. */
const PHOTOS = 5
const PHOTO = Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), randomBytes(277_000 - 3)])

/** Each phone has a connection of its own. */
const isServed = (url) =>
  new Promise((resolve, reject) => {
    get(url, { agent: false }, (response) => {
      let length = 0
      response.on('data', (chunk) => (length += chunk.length))
      response.on('end', () => resolve(response.statusCode === 200 && length === PHOTO.length))
    }).on('error', reject)
  })

async function cpuMsOf({ child }) {
  child.send('usage')
  const [used] = await once(child, 'message')
  return (used.userCPUTime + used.systemCPUTime) / 1000
}

async function measure(script, database, addressesOn) {
  const server = await startServer(script, database, { execArgv: ['--import', REPORTER] })
  try {
    const fetchAll = (url) => Promise.all(times(PHONES, () => isServed(url)))
    const [first, ...urls] = await addressesOn(server)
    const served = await fetchAll(first)
    const [cpuBefore, start] = [await cpuMsOf(server), performance.now()]
    for (const url of urls) served.push(...(await fetchAll(url)))
    const ms = (performance.now() - start) / PHOTOS
    const cpuMs = ((await cpuMsOf(server)) - cpuBefore) / PHOTOS / PHONES
    return {
      'CPU ms a phone': Math.round(cpuMs * 100) / 100,
      'ms for all': Math.round(ms),
      failed: served.filter((each) => !each).length,
    }
  } finally {
    await server.stop('SIGTERM')
  }
}

async function uploadPhotos({ url }) {
  const token = crypto.randomUUID()
  async function post(route, body) {
    const init = { method: 'POST', body: JSON.stringify({ token, ...body, protocol: PROTOCOL }) }
    const response = await fetch(`${url}/api/guess/${route}`, init)
    if (!response.ok) throw new Error(`The server answered ${await response.text()}`)
    return (await response.json()).view
  }
  const quiz = { questions: [{ question: 'How many?' }] }
  const { code } = await post('new-room', { setup: { kind: 'quiz', pace: 'own', quiz } })
  const ids = times(PHOTOS + 1, () => crypto.randomUUID())
  for (const id of ids) await post('picture', { code, id, base64: PHOTO.toString('base64') })
  return ids.map((id) => `${url}/api/guess/picture/${code}/${id}`)
}

async function measureStatic() {
  const { file, remove } = await scratchSqlite()
  try {
    await writeFile(file, PHOTO)
    return await measure(STATIC, { file }, ({ url }) => times(PHOTOS + 1, () => url))
  } finally {
    await remove()
  }
}

export async function timePhoto() {
  const file = await measureStatic()
  const photo = await withDatabase((database) => measure(SITE, database, uploadPhotos))
  printTable(`${PHONES} phones fetch one photo of 277 kB`, { 'Static file': file, Photo: photo })
  printTarget(
    "A photo's CPU against a static file's",
    photo['CPU ms a phone'] / file['CPU ms a phone'],
    2,
  )
  printTarget('Phones that did not get the photo', photo.failed, 0)
}
