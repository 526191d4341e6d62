import { expect } from '@playwright/test'
import { gameIn } from './support/player'
import { test } from './support/vite-site'

test('two games on a page keep their own turns, prompts and focus', async ({ page, open }) => {
  await open({ layout: 'pair', render: 'server', game: { secret: 42 } })
  const first = gameIn(page.getByRole('region', { name: 'First' }))
  const second = gameIn(page.getByRole('region', { name: 'Second' }))

  await first.guess('40')
  await second.guess('42')
  await expect(second.playAgain).toBeFocused()
  await expect(second.field).toHaveAccessibleDescription('The round is over.')
  await expect(first.field).toHaveAccessibleDescription(/from 41 to 100/)

  await second.playAgain.click()
  await expect(second.field).toBeFocused()
  await expect(second.turns).toHaveCount(0)
  await expect(first.turns).toHaveText(['40 Too low'])
})

test('two tabs with one storage key follow one round', async ({ page, context, open }) => {
  // Chance holds the secret. In so wide a range, it is as good as never at either end.
  const scene = { game: { min: -1e9, max: 1e9, maxGuesses: 2, storageKey: 'round' } }
  const tab = await context.newPage()
  await open(scene)
  await open(scene, tab)
  const [here, there] = [gameIn(page), gameIn(tab)]

  await here.guess('-1000000000')
  await expect(there.turns).toHaveText([/Too low/])
  await there.guess('1000000000')
  await expect(there.status).toContainText('Game over. The number was')
  await expect(here.status).toHaveText((await there.status.textContent())!)

  await here.playAgain.click()
  await expect(there.turns).toHaveCount(0)
  await expect(there.field).toBeEditable()
})
