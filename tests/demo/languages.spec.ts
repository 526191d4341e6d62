import { enter, feedback, guess, heading, loadDice, screen, switchLanguage } from './player'
import { expect, test } from './site'

const NAMES = { en: 'Guess the number', es: 'Adivina el número', ar: 'خمّن العدد' }

async function expectLanguage(page, code) {
  await expect(heading(page)).toHaveText(NAMES[code])
  await expect(page).toHaveTitle(NAMES[code])
  await expect(page.locator('html')).toHaveAttribute('lang', code)
  await expect(heading(page)).toHaveCSS('direction', code === 'ar' ? 'rtl' : 'ltr')
}

for (const [locale, code] of Object.entries({ 'es-MX': 'es', 'ar-EG': 'ar', 'fi-FI': 'en' })) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale })
    test(`starts in ${code}`, async ({ page }) => {
      await page.goto('')
      await expectLanguage(page, code)
    })
  })
}

test('the switch translates the round in progress, and the choice is kept', async ({ page }) => {
  await loadDice(page, [42])
  await page.goto('')
  await guess(page, 50)
  await switchLanguage(page, 'es')
  await expectLanguage(page, 'es')
  await expect(feedback(page)).toContainText('9 intentos')

  await switchLanguage(page, 'ar')
  await page.reload()
  await expectLanguage(page, 'ar')
  await page.getByRole('textbox').focus()
  await enter(page, '٤٢')
  await expect(feedback(page)).toContainText('محاولتين')
  await expect(screen(page)).not.toContainText(/[a-z]/i)
})
