import { expect } from '@playwright/test'
import { createHash } from 'node:crypto'
import { loadDice, playerAt } from './player'
import { test } from './tab'

test('the keyboard alone plays a refusal, two misses, a win and a restart', async ({ tab }) => {
  const { tabTo, expectFocus, expectMessage, expectTurns } = playerAt(tab)
  await tab.open('#/')
  await tab.run(loadDice, '42')
  await tabTo('Your guess')

  await tab.type('101\n')
  await expectMessage('That is out of range. Pick a number from 1 to 100.')
  // A refused text stays selected, so the next one replaces it.
  await tab.type('50\n')
  await expectMessage('Wrong, 50 is too high. The number is from 1 to 49. 9 guesses left.')
  await tab.type('25\n')
  await expectMessage('Wrong, 25 is too low. The number is from 26 to 49. 8 guesses left.')
  await expectTurns('50 Too high', '25 Too low')
  await tab.type('42\n')
  await expectMessage(
    'Congratulations! 42 is right. You found it in 3 guesses. That is a new record!',
  )

  await expectFocus('Play again')
  await tab.type(' ')
  await expectFocus('Your guess')
  await expectMessage('')
  await expectTurns()
})

test("a duel's secret is masked: two different numbers look the same", async ({ tab }) => {
  const { tabTo, expectFocus } = playerAt(tab)
  await tab.open('#/computer')
  await tabTo('Start')
  await tab.type('\n')
  await expectFocus('Player, hide a number')
  // Only the field's text is painted: a caret blinks, and WebKit's edges vary from paint to paint.
  await tab.run(() => {
    const { style } = document.activeElement as HTMLElement
    Object.assign(style, {
      visibility: 'visible',
      caretColor: 'transparent',
      background: 'none',
      border: 'none',
      outline: 'none',
    })
    document.body.style.visibility = 'hidden'
  })

  async function lookOf(text: string) {
    await tab.type(`\b\b\b\b${text}`)
    expect(await tab.run(() => (document.activeElement as HTMLInputElement).value)).toBe(text)
    return createHash('sha256')
      .update(await tab.picture())
      .digest('hex')
  }

  // WebKit's picture can lag a frame behind the keys, so this may take another try.
  await expect(async () => {
    const look = await lookOf('123')
    expect(await lookOf('4560'), 'the picture shows the field').not.toBe(look)
    expect(await lookOf('987')).toBe(look)
  }).toPass({ intervals: [100], timeout: 30_000 })
})
