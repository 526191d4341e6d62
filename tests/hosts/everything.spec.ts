import { expect } from '@playwright/test'
import { translate } from './support/translator'
import { openUnhydrated, REACTS, test, type Scene } from './support/vite-site'

// Hydrated in a locale that Node prints differently, under a strict policy and Tailwind's reset.
const HARSH: Scene = {
  layout: 'everything',
  render: 'server',
  strict: true,
  styles: ['game', 'tailwind'],
  game: { locale: 'is', secret: 42 },
}

async function type(scope, name, text) {
  await scope.getByRole('textbox', { name }).fill(text)
  await scope.getByRole('textbox', { name }).press('Enter')
}

for (const react of REACTS) {
  test(`on React ${react}, every component works in a harsh, translated page`, async ({
    page,
    open,
  }) => {
    const solo = page.getByRole('region', { name: 'Solo' })
    const duel = page.getByRole('region', { name: 'Duel' })
    await open({ ...HARSH, react })
    await page.evaluate(translate)

    await type(page, 'Lower bound', '1')
    await type(page, 'Upper bound', '1')
    await expect(page.getByRole('alert')).toContainText('This must be more than your lowest number')
    await type(page, 'Upper bound', '100')
    await type(page, 'Guesses allowed', '5')
    await expect(page.getByText('the best chance of winning is 31%')).toBeVisible()

    await type(solo, 'Your prediction', '2')
    await type(solo, 'Your guess', '51')
    await expect(solo.getByRole('img')).toContainText('50 numbers left')
    const widthOf = async (part) => (await solo.locator(part).first().boundingBox())!.width
    await expect
      .poll(async () => (await widthOf('.gg-possible')) / (await widthOf('.gg-ruled-out')))
      .toBeCloseTo(0.5)
    await type(solo, 'Your guess', '42')
    await expect(solo.getByRole('status')).toContainText('was exact!')
    await expect(solo.getByRole('group', { name: 'Skill or luck?' })).toContainText(
      'You made 2 guesses.',
    )

    await type(duel, 'Al, hide a number', '30')
    await type(duel, 'Al: Your guess', '5')
    await type(duel, 'Bo: Your guess', '30')
    await expect(duel.getByRole('status')).toContainText('Bo wins in 1 guess!')
    await duel.getByRole('button', { name: 'Rematch' }).click()
    await expect(duel.getByRole('textbox', { name: 'Al, hide a number' })).toBeFocused()

    await page.getByRole('button', { name: 'Reset Solo' }).click()
    await page.getByRole('button', { name: 'Yes, reset' }).click()
    await expect(page.getByText('The records were reset.')).toBeVisible()
  })
}

test('a secret typed before hydration is masked, and stays', async ({ page, urlOf }) => {
  const field = page.getByRole('textbox', { name: 'Al, hide a number' })
  const hydrate = await openUnhydrated(page, urlOf(HARSH))
  await type(page, 'Al, hide a number', '30')
  await expect(field).toHaveCSS('-webkit-text-security', 'disc')

  await hydrate()
  await field.press('Enter')
  await expect(page.getByText('Al has hidden a number.')).toBeVisible()
})

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true })

  test('no field is small enough for iOS to zoom, and a tap keeps the keypad', async ({
    page,
    open,
  }) => {
    await open({ layout: 'everything', game: { secret: 42 } })
    await page.addStyleTag({ content: 'main { font-size: 8px }' })
    for (const field of await page.getByRole('textbox').all()) {
      await expect(field).toHaveCSS('font-size', '16px')
    }

    const field = page.getByRole('textbox', { name: 'Your guess' })
    await field.fill('50')
    await field.evaluate((input) => (input.onblur = () => console.error('The keypad closed.')))
    await page.getByRole('button', { name: 'Guess' }).tap()
    await expect(page.getByText('Wrong, 50 is too high.')).toBeVisible()
    await expect(field).toBeFocused()
  })
})
