import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import { press } from './player'

// The chart is a table too.
const table = (page) => page.locator('.gg-records')
export const boards = (page) => table(page).getByRole('rowheader')
export const importOutcome = (page) => page.getByRole('status').last()

/** Checks some of a board's figures, by the names of their columns. */
export async function expectRecord(page, board, figures) {
  const row = page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader').getByText(board, { exact: true }) })
  async function read() {
    const [, ...columns] = await table(page)
      .getByRole('columnheader', { includeHidden: true })
      .allTextContents()
    const cells = await row.getByRole('cell').allTextContents()
    return Object.fromEntries(columns.map((column, index) => [column, cells[index]]))
  }
  await expect.poll(read).toMatchObject(figures)
}

/** An exported file in which each game is a win in five guesses, but for what it says itself. */
export const recordsFile = (games, version = 1) =>
  JSON.stringify({
    format: 'react-guess-game records',
    version,
    games: games.map((game, at) => ({
      board: 'classic',
      id: at.toString(36).padStart(13, '0'),
      at,
      status: 'won',
      guesses: 5,
      found: true,
      assisted: false,
      prediction: null,
      ...game,
    })),
  })

export async function importFile(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Import from a file'),
  ])
  await chooser.setFiles({
    name: 'records.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  })
}

export async function exportFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Export to a file'),
  ])
  return readFile(await download.path(), 'utf8')
}

export const readStorage = (page) => page.evaluate(() => ({ ...localStorage }))

/** Uses up the browser's real quota, but for `spare` characters. */
export const fillStorage = (page, spare = 0) =>
  page.evaluate((spare) => {
    localStorage.setItem('spare', 'x'.repeat(spare))
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size))
      } catch {
        // Half as much may still fit.
      }
    }
    localStorage.setItem('spare', '')
  }, spare)
