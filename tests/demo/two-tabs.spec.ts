import { feedback, field, guess, hints, loadDice, openTab, press, screen, turns } from './player'
import { expectRecord } from './record-book'
import { expect, test } from './site'

const ROUNDS = 30

// The clicks come from inside the page, so that the two tabs really do write at the same time.
const giveUpRounds = (tab) =>
  screen(tab).evaluate(async (main, rounds) => {
    const button = (name) =>
      [...main.querySelectorAll('button')].find(({ textContent }) => textContent === name)

    /** Clicks a button, and waits until the page has changed. */
    const click = (name) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()))
        observer.observe(main, { childList: true, subtree: true })
        button(name).click()
      })

    for (let round = 0; round < rounds; round++) {
      main.querySelector('.gg-field').value = '1'
      for (const name of ['Guess', 'Give up', 'Yes, give up', 'Play again']) {
        // A guess of 1 may win, and then there is nothing to give up.
        if (button(name)) await click(name)
      }
      // Let the tab handle the other's storage events, so that the two take turns to write.
      await scheduler.postTask(() => {}, { priority: 'background' })
    }
  }, ROUNDS)

test('two tabs that record games at once see them all, and lose none', async ({ context }) => {
  const tabs = [await openTab(context, ''), await openTab(context, '#/levels/easy')]
  for (const tab of tabs) await field(tab).waitFor()
  await Promise.all(tabs.map(giveUpRounds))

  for (const tab of tabs) await tab.goto('#/records')
  await tabs[0].reload()
  for (const tab of tabs) {
    await expectRecord(tab, 'Classic', { Played: String(ROUNDS) })
    await expectRecord(tab, 'Easy', { Played: String(ROUNDS) })
  }
})

test('two tabs follow one round, and record it once', async ({ page, context }) => {
  await loadDice(page, [42])
  await page.goto('')
  const other = await openTab(context, '')
  await guess(page, 50)
  await expect(turns(other)).toHaveText([/50 Too high/])
  await guess(other, 42)
  await expect(feedback(page)).toContainText('You found it in 2 guesses.')

  await page.goto('#/records')
  await expectRecord(page, 'Classic', { Played: '1', Won: '1' })
})

test('a record is not announced again after another tab starts the next round', async ({
  page,
  context,
}) => {
  await loadDice(page, [42, 42])
  await page.goto('')
  await guess(page, 42)
  await press(await openTab(context, ''), 'Play again')
  await expect(turns(page)).toHaveCount(0)
  await guess(page, 50, 42)
  await expect(feedback(page)).toHaveText(/You found it in 2 guesses.$/)
})

test('hints turned on in a second tab cost only that round its record', async ({
  page,
  context,
}) => {
  await loadDice(page, [42, 42])
  await page.goto('')
  await guess(page, 50)
  const other = await openTab(context, '')
  await hints(other).check()
  await expect(hints(page)).toBeChecked()
  await guess(page, 42)
  await expect(feedback(page)).toContainText('cannot be a record')

  await press(page, 'Play again')
  await expect(hints(other)).not.toBeChecked()
  await guess(page, 50, 42)
  await expect(feedback(page)).toContainText('new record')
})
