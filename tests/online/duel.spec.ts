import { button, enter, feedback, field, giveUp, screen, turns } from '../demo/player'
import { giveName, hide, join, openDuel, roomStatus } from './people'
import { expect, heard, test } from './site'

async function move(page, name, guess) {
  await expect(feedback(page)).toContainText(new RegExp(`${name}\\W* to move`))
  await expect(field(page)).toBeFocused()
  await enter(page, guess)
}

test('two phones play a duel and a rematch, and a third is told that it is full', async ({
  device,
}) => {
  test.slow()
  const ana = await openDuel(device, '1 000 000')
  await giveName(ana, 'Ana')
  await expect(roomStatus(ana)).toBeFocused()
  await expect(field(ana, 'Link')).toHaveValue(ana.url())
  const ben = await join(device, ana, 'Ben')
  await hide(ben, 864213)
  await hide(ana, 135792)

  const third = await device(ana.url())
  await expect(screen(third)).toContainText('This room is full.')
  await expect(field(third, 'Your name')).toBeHidden()

  await move(ana, 'Ana', 500001)
  await move(ben, 'Ben', 400002)
  await expect(turns(ana, /Ben.*Guesses so far/)).toHaveText([/400,002/])

  await test.step('each sees when the other is away, and when they are back', async () => {
    const address = ben.url()
    await ben.goto('about:blank')
    await expect(roomStatus(ana)).toContainText(/Ben\W* is away/, { timeout: 15_000 })
    await ben.goto(address)
    await expect(roomStatus(ana)).toBeEmpty()
    await expect(turns(ben, /Ben.*Guesses so far/)).toHaveText([/400,002/])
    await field(ben, /Ana\W*s turn/).focus()
  })

  expect(heard(ana, 864213, 135792)).toEqual([135792])
  expect(heard(ben, 864213, 135792)).toEqual([864213])
  await move(ana, 'Ana', 864213)
  for (const page of [ana, ben]) {
    await expect(feedback(page)).toContainText(/Ana\W* wins in 2 guesses/)
    await expect(button(page, 'Rematch')).toBeFocused()
  }
  await expect(screen(ben)).toContainText('135,792')

  await test.step('a rematch starts when both have asked', async () => {
    await ben.keyboard.press('Space')
    await expect(roomStatus(ben)).toContainText(/Waiting for \W*Ana/)
    await expect(roomStatus(ana)).toContainText(/Ben\W* wants a rematch/)
    await ana.keyboard.press('Space')
    await hide(ana, 246801)
    await hide(ben, 975311)
    await move(ben, 'Ben', 300003)
    await expect(turns(ana, /Ben.*Guesses so far/)).toHaveText([/300,003/])
    expect([...heard(ana, 975311), ...heard(ben, 246801)]).toEqual([])
    await giveUp(ben)
    await expect(feedback(ana)).toContainText(/Ben\W* gave up/)
  })

  expect(third.replies.join()).toContain('full')
  expect(heard(third, 864213, 135792, 246801, 975311, 500001, 400002, 300003)).toEqual([])
})

test('an invitation names the game and its sender, and the field says whose turn it is', async ({
  device,
}) => {
  const ana = await openDuel(device)
  await giveName(ana, 'Ana')
  await expect(field(ana, 'Link')).toBeVisible()
  const ben = await device(ana.url())
  await expect(screen(ben)).toContainText(/Ana\W* invites you to play\. In this duel/)
  await giveName(ben, 'Ben')
  await hide(ben, 70)
  await hide(ana, 30)
  await expect(field(ben, /it is \W*Ana\W*s turn/)).toBeVisible()
  await move(ana, 'Ana', 50)
  await expect(field(ben)).toBeFocused()
  await expect(field(ana, /it is \W*Ben\W*s turn/)).toBeVisible()
})
