import { expect } from '@playwright/test'
import { entry } from './maker'
import { button, field, heading } from './player'

export const card = (page, number) =>
  page.getByRole('group', { name: `Question ${number}`, exact: true })

const FOLDED = [
  'Lowest',
  'Highest',
  'No points if this far off',
  'Explanation',
  'Address of a picture',
]

export async function startQuiz(page) {
  await button(page, 'Make a quiz or a contest').press('Enter')
  await expect(card(page, 1)).toBeVisible()
}

export async function unfold(within, title) {
  const summary = within.locator('details:not([open]) > summary', { hasText: title })
  if (await summary.count()) await summary.press('Enter')
}

/** Fills in a question of the maker, and first adds it if it is the next one. */
export async function writeQuestion(page, number, entries) {
  if (!(await card(page, number).count())) await button(page, 'Add a question').press('Enter')
  for (const [name, text] of Object.entries(entries)) {
    if (FOLDED.includes(name)) await unfold(card(page, number), 'Lowest, highest and more')
    await entry(card(page, number), name).fill(text)
  }
}

export async function pasteRows(page, rows) {
  await unfold(page, 'Take questions from a spreadsheet')
  await field(page, 'Paste cells from a spreadsheet').fill(
    rows.map((cells) => cells.join('\t')).join('\n'),
  )
}

/** Presses a button that asks for a file, and gives it this one. */
export async function pickFile(page, name, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).press('Enter'),
  ])
  await chooser.setFiles(file)
}

export async function saveToFile(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save to a file').press('Enter'),
  ])
  return file
}

export async function openFile(page, file) {
  await pickFile(page, 'Open a quiz file', file)
  await expect(heading(page)).toHaveText('Make a quiz or a contest')
}

export const expectSaved = (page) =>
  expect(page.locator('[data-saving]')).toHaveAttribute('data-saving', 'saved')

/** Stands for what a camera notes in a photo. */
export const LOCATION = 'GPS 51.5007N 0.1246W'

/** A JPEG of a jar of sweets, as large as a phone's, with `LOCATION` in it. */
export async function takePhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 4000 })
    const pen = canvas.getContext('2d')
    pen.fillStyle = '#dde6ee'
    pen.fillRect(0, 0, 3000, 4000)
    for (let sweet = 0; sweet < 900; sweet++) {
      pen.fillStyle = `hsl(${sweet * 47} 80% 55%)`
      pen.beginPath()
      pen.arc(400 + ((sweet * 613) % 2200), 700 + ((sweet * 977) % 3001), 90, 0, 7)
      pen.fill()
    }
    return canvas.toDataURL('image/jpeg', 1)
  })
  const jpeg = Buffer.from(address.split(',')[1], 'base64')
  const comment = Buffer.concat([
    Buffer.from([0xff, 0xfe, 0, LOCATION.length + 2]),
    Buffer.from(LOCATION),
  ])
  const buffer = Buffer.concat([jpeg.subarray(0, 2), comment, jpeg.subarray(2)])
  return { name: 'IMG_0042.jpg', mimeType: 'image/jpeg', buffer }
}
