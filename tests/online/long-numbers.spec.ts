import { button } from '../demo/player'
import { startQuiz, writeQuestion } from '../demo/quiz-maker'
import { join, press } from './people'
import { give } from './quiz-room'
import { expect, test } from './site'

const PHONE = { viewport: { width: 390, height: 844 } }
const QUESTION = 'How many are there?'

/** The table's numbers that take two lines, or that reach out of their cell or of the screen. */
const spoiltNumbers = (table) =>
  table.locator('td bdi').evaluateAll((numbers) =>
    numbers
      .filter((number) => {
        const { right, width } = number.getBoundingClientRect()
        const isCut = right > innerWidth || width > number.parentElement.clientWidth
        return isCut || number.getClientRects().length > 1
      })
      .map((number) => number.textContent),
  )

for (const [Answer, guess] of [
  ['8.2 billion', '7,123,456,789'],
  ['150 million km', '987,654,321,987'],
]) {
  test(`the reveal of ${Answer} fits a phone`, async ({ device }) => {
    const host = await device('#/quiz', PHONE)
    await startQuiz(host)
    await writeQuestion(host, 1, { Question: QUESTION, Answer })
    await writeQuestion(host, 2, { Question: 'And now?', Answer: '5' })
    await press(host, 'Open the room')
    await expect(button(host, 'Start the quiz')).toBeVisible()
    const player = await join(device, host, 'Alexandria')
    await player.setViewportSize(PHONE.viewport)
    await press(host, 'Start the quiz')
    await give(player, QUESTION, guess)
    await press(host, 'Close the guessing', 'Reveal the answer')

    for (const page of [host, player]) {
      const table = page.getByRole('table', { name: 'Closest' })
      await expect(table).toContainText(guess)
      expect(await spoiltNumbers(table)).toEqual([])
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
    }
  })
}
