import { feedback, guess, link, loadDice, press } from './player'
import {
  boards,
  expectRecord,
  exportFile,
  fillStorage,
  importFile,
  importOutcome,
  readStorage,
  recordsFile,
} from './record-book'
import { expect, test } from './site'

test.beforeEach(({ page }) => loadDice(page, [42]))

async function winAndExportUnsaved(page, notice) {
  await guess(page, 50, 42)
  await expect(feedback(page)).toContainText('Congratulations')
  await expect(page.getByRole('alert')).toContainText('This game could not be saved.')
  await link(page.getByRole('alert'), 'Records').click()
  await expect(feedback(page)).toContainText(notice)
  return JSON.parse(await exportFile(page)).games
}

const THE_WIN = { board: 'classic', status: 'won', guesses: 2 }

test('with storage blocked, the game goes on and can be exported', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError')
      },
    }),
  )
  await page.goto('')
  expect(await winAndExportUnsaved(page, 'This browser blocks storage.')).toMatchObject([THE_WIN])
})

test('with the quota full, the game goes on and can be exported', async ({ page }) => {
  await page.goto('')
  await fillStorage(page)
  expect(await winAndExportUnsaved(page, 'Storage is full.')).toMatchObject([THE_WIN])
})

test('a file too large for the space left changes nothing', async ({ page }) => {
  await page.goto('#/records')
  await fillStorage(page, 1000)
  await importFile(page, recordsFile(Array(50).fill({})))
  await expect(importOutcome(page)).toContainText('too large for the space left')
  await importFile(page, recordsFile([{ board: 'easy' }]))
  await expect(importOutcome(page)).toHaveText('Added 1 game.')
  await page.reload()
  await expect(boards(page)).toHaveText(['Easy'])
})

for (const { kind, text, notice } of [
  { kind: 'damaged data', text: '{"version":1,"at', notice: 'Some records are damaged.' },
  { kind: 'a newer version’s data', text: '{"version":2}', notice: 'from a newer version.' },
]) {
  test(`${kind} stops no game, is reported, and is kept until a reset`, async ({ page }) => {
    const record = 'gg-records:"demo"["classic","old"]'
    const keys = [record, 'gg-round:classic', 'gg-demo:language']
    await page.goto('')
    await page.evaluate(
      ({ keys, text }) => keys.forEach((key) => localStorage.setItem(key, text)),
      { keys, text },
    )
    await page.reload()
    await guess(page, 42)

    await page.goto('#/records')
    await expectRecord(page, 'Classic', { Played: '1' })
    await expect(feedback(page)).toContainText(notice)
    expect((await readStorage(page))[record]).toBe(text)
    await press(page, 'Reset all', 'Yes, reset')
    expect((await readStorage(page))[record]).toBeUndefined()
  })
}
