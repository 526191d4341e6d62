import { answer, button, feedback, numberLine, screen, turns } from './player'
import { expect, test } from './site'

test.beforeEach(({ page }) => page.goto('#/mind-reader'))

test('the computer closes in, and needs no more guesses than it promised', async ({ page }) => {
  await expect(screen(page)).toContainText('I will need at most 7 guesses.')
  await answer(page, 'Higher', 'Higher')
  await expect(numberLine(page)).toHaveAccessibleName(/Still possible: 76 to 100/)
  await answer(page, 'Higher', 'Higher', 'Higher', 'Higher', 'Correct')
  await expect(feedback(page)).toHaveText('Your number is 100! I found it in 7 guesses.')

  await answer(page, 'Start over')
  await page.getByRole('combobox', { name: 'Range' }).selectOption('1 to 1,000,000')
  await expect(screen(page)).toContainText('I will need at most 20 guesses.')
  await expect(feedback(page)).toContainText('Is it 500,000?')
  await page.reload()
  await expect(feedback(page)).toContainText('Is it 500,000?')
})

test('an answer can be taken back, even the last one and after a reload', async ({ page }) => {
  await answer(page, 'Lower', 'Correct')
  await page.reload()
  await answer(page, 'Take back')
  await expect(feedback(page)).toContainText('Is it 25?')
  await answer(page, 'Take back', 'Higher')
  await expect(feedback(page)).toHaveText('Is it 75?')
  await expect(turns(page)).toHaveCount(1)
})

test('a double press gives one answer, and takes back one', async ({ page }) => {
  await answer(page, 'Lower', 'Lower')
  await button(page, 'Higher').dblclick()
  await expect(turns(page)).toHaveCount(3)
  await button(page, 'Take back').dblclick()
  await expect(turns(page)).toHaveCount(2)
})

for (const { cause, first, named } of [
  { cause: 'the earlier answer', first: 'Higher', named: 'You said that it is higher than 50.' },
  { cause: 'the bound', first: 'Lower', named: 'The lowest number allowed is 1.' },
]) {
  test(`an answer that leaves no number is refused, naming ${cause}`, async ({ page }) => {
    await answer(page, first, 'Lower', 'Lower', 'Lower', 'Lower', 'Lower')
    await expect(feedback(page)).toContainText(`That leaves no number. ${named}`)
    await expect(turns(page)).toHaveCount(5)
  })
}

for (const [system, countOf] of Object.entries({
  counts: (tap) => tap,
  'does not count': () => 1,
})) {
  test(`six taps a third of a second apart are six answers, where the system ${system} them`, async ({
    page,
  }) => {
    await button(page, 'Higher').waitFor()
    // The clock is stopped, so that a slow machine cannot stretch the time between taps.
    await page.clock.install({ time: 0 })
    await page.clock.pauseAt(60_000)
    for (let tap = 1; tap <= 6; tap++) {
      await button(page, 'Higher').hover()
      await page.mouse.down({ clickCount: countOf(tap) })
      await page.mouse.up({ clickCount: countOf(tap) })
      await page.clock.runFor(333)
    }
    await expect(turns(page)).toHaveCount(6)
  })
}

test('"Start over" asks where a projector shows it', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 })
  await answer(page, 'Higher', 'Start over')
  await expect(button(page, 'Yes, start over')).toBeInViewport({ ratio: 1 })
  await expect(turns(page)).toHaveCount(1)
})
