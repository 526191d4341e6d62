import { SITE, startServer } from '../../scripts/server-process.js'
import { PLAIN_HTTP_HOST } from '../chromium-args'
import { expectNoFaults } from '../demo/axe'
import { button, field, heading, link } from '../demo/player'
import { LOCATION, pickFile, startQuiz, takePhoto, unfold, writeQuestion } from '../demo/quiz-maker'
import { codeOf, download, press, PROJECTOR } from './people'
import { confirmation, ownResult, rowsOf, sendEntry, useTool } from './quiz-room'
import { expect, heard, test } from './site'

const QUESTION = 'How many <b>sweets</b> are in the "jar"?'
const ASK = 'Email or phone'
const HOUR_MS = 3_600_000

const entryOf = (name, guess, reply) => ({ [QUESTION]: guess, 'Your name': name, [ASK]: reply })

/** Node's options for a server whose clock is this far ahead. */
const clockAhead = (ms) => [
  '--import',
  `data:text/javascript,const{now}=Date;Date.now=()=>now()+${ms}`,
]

async function openJar(host) {
  await startQuiz(host)
  await writeQuestion(host, 1, { Question: QUESTION })
  await unfold(host, 'Closing time, and reaching the winner')
  await field(host, 'One more thing to ask each player').fill(ASK)
}

async function openStall(host) {
  await useTool(host, 'Use this device as a stall')
  await host.getByLabel('Choose a PIN').fill('2468')
  await host.keyboard.press('Enter')
  await expect(button(host, 'Leave the stall')).toBeVisible()
}

async function leaveStall(host, pin) {
  await press(host, 'Leave the stall')
  await host.getByLabel('PIN').fill(pin)
  await host.keyboard.press('Enter')
}

test('a jar: a photo, a poster, phones and a stall, a restart, and a tie', async ({
  device,
}, testInfo) => {
  test.setTimeout(120_000)
  const database = { file: testInfo.outputPath('guess.db') }
  let server = await startServer(SITE, database)
  async function restart(execArgv = []) {
    await server.stop()
    server = await startServer(SITE, database, { port: ['--port', String(server.port)], execArgv })
  }

  try {
    const host = await device(`${server.url}/#/quiz`, {
      viewport: { width: 390, height: 720 },
      timezoneId: 'UTC',
    })
    await openJar(host)
    const photo = await takePhoto(host)
    await pickFile(host, 'Add a photo', photo)
    await expect(host.getByText('Photo added.')).toBeVisible()
    await host
      .getByLabel('Closes by itself at')
      .fill(new Date(Date.now() + HOUR_MS).toISOString().slice(0, 16))
    await press(host, 'Open the room')
    await expect(button(host, 'Show the poster')).toBeInViewport()
    await press(host, 'Show the poster')

    const poster = host.getByRole('dialog', { name: 'Poster' })
    await expect(poster.getByRole('heading')).toHaveText(QUESTION)
    await expect(poster).toContainText(`Room code: ${codeOf(host)}`)
    await expect(poster.getByRole('img')).toHaveCount(2)
    const pages = (await host.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)
    expect(pages).toHaveLength(1)
    const served = await host.request.get(await poster.locator('img').evaluate(({ src }) => src))
    expect(served.headers()['content-type']).toBe('image/jpeg')
    expect(photo.buffer.length).toBeGreaterThan(500_000)
    expect((await served.body()).length).toBeLessThan(500_000)
    expect((await served.body()).includes(LOCATION)).toBe(false)
    await press(host, 'Close')

    const ana = await device(host.url())
    await sendEntry(ana, entryOf('Ana', 338, '5550101'))
    await expect(confirmation(ana)).toContainText('Your guess is 338')
    await openStall(host)
    await sendEntry(host, entryOf('Ana', 342, '5550202'))
    await expect(confirmation(host)).toContainText('Thank you')

    await restart()
    const ben = await device(host.url())
    await sendEntry(ben, entryOf('Ben', 700, '5550303'))
    await expect(confirmation(ben)).toContainText('Your guess is 700')

    await restart(clockAhead(2 * HOUR_MS))
    await Promise.all([host.reload(), ben.reload()])
    await expect(ben.locator('.gg-room-status')).toContainText('Guessing has closed')
    await leaveStall(host, '2468')
    await press(host, 'Reveal the answer')
    await host.getByLabel('The answer to:').fill('340')
    await host.keyboard.press('Enter')
    await expect
      .poll(async () => (await rowsOf(host, 'Closest')).map((cells) => cells.slice(0, 3)))
      .toEqual([
        ['1', 'Ana', '338'],
        ['1', 'Ana 2', '342'],
        ['3', 'Ben', '700'],
      ])

    await Promise.all([ana.reload(), ben.reload()])
    await expect(ownResult(ana)).toContainText('Your place: 1 of 3')
    await expect(ownResult(ben)).toContainText('Your place: 3 of 3')
    await expect((await device(host.url())).locator('.gg-room-status')).toContainText(
      'The answer is 340.',
    )
    expect([...heard(ana, 5550202, 5550303), ...heard(ben, 5550101, 5550202)]).toEqual([])
    await expect(host.getByText('5550101')).toHaveCount(0)
    expect((await download(host)).slice(1, 3)).toEqual([
      "1,Ana,'5550101,,338,2,99,99",
      "1,Ana 2,'5550202,,342,2,99,99",
    ])
  } finally {
    await server.stop()
  }
})

test('without its PIN, nothing leads from a stall to the maker', async ({ device }) => {
  const host = await device('#/quiz', PROJECTOR)
  await openJar(host)
  await writeQuestion(host, 1, { Answer: '340' })
  const maker = host.url()
  await press(host, 'Open the room')
  await openStall(host)
  const stall = host.url()
  await expectNoFaults(host, 'a stall')

  await expect(link(host, 'More games')).toBeHidden()
  for (const leave of [() => host.goBack(), () => host.goto(maker), () => host.reload()]) {
    await leave()
    await expect(host).toHaveURL(stall)
    await expect(button(host, 'Leave the stall')).toBeVisible()
  }
  await leaveStall(host, '1111')
  await expect(host.getByText('That is not the PIN.')).toBeVisible()

  await host.getByLabel('PIN').fill('2468')
  await host.keyboard.press('Enter')
  await expect(button(host, 'Host’s tools')).toBeVisible()
  await host.goto(maker)
  await expect(field(host, 'Answer')).toHaveValue('340')
})

test('a private link that is pasted as a code makes another browser the host', async ({
  device,
}) => {
  const host = await device('#/quiz')
  await openJar(host)
  await press(host, 'Open the room', 'Get your private link', 'Show the link')
  const other = await device('#/room')
  await field(other, 'Room code').fill(await field(host, 'Private link').inputValue())
  await other.keyboard.press('Enter')
  await expect(button(other, 'Close the guessing')).toBeVisible()
  await expect(other).toHaveURL(host.url())

  await other.goto('#/quiz')
  await link(other, codeOf(host)).click()
  await expect(heading(other)).toHaveText(`Room ${codeOf(host)}`)
})

test('a room’s frame takes an entry in another page, with its question as text', async ({
  device,
}) => {
  const host = await device('#/quiz')
  await openJar(host)
  await press(host, 'Open the room')
  await host.getByText('The link, and a frame for your website').press('Enter')
  // Another name for this machine makes it another site.
  const reader = await device(
    new URL('api/site', host.url().replace('127.0.0.1', PLAIN_HTTP_HOST)).href,
  )
  await reader.setContent(await field(host, 'Frame, to paste into any page').inputValue())

  await expect(reader.locator('iframe')).toHaveAttribute('title', QUESTION)
  const frame = reader.frameLocator('iframe')
  for (const [name, text] of Object.entries(entryOf('Ana', '338', 'a@b')))
    await field(frame, name).fill(text)
  await reader.keyboard.press('Enter')
  await expect(confirmation(frame)).toContainText('Your guess is 338')
  await expect(frame.getByRole('banner')).toHaveCount(0)
})
