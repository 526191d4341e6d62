import { LOCATION, takePhoto } from '../demo/quiz-maker'
import { test } from './shop'
import { expect } from './site'

/** Runs in the page. Gives the picture's size, and how much red it has near the top and the foot. */
async function measure(image) {
  await image.decode()
  const { naturalWidth: width, naturalHeight: height } = image
  const pen = new OffscreenCanvas(width, height).getContext('2d')
  pen.drawImage(image, 0, 0)
  const redAt = (y) => pen.getImageData(20, y, 1, 1).data[0]
  return { size: [width, height], top: redAt(20), foot: redAt(height - 20) }
}

test('createRoom and edit publish a phone’s photo small, upright and without its location', async ({
  device,
  shop,
}) => {
  const page = await device(`${shop.own}/room`)
  const { buffer } = await takePhoto(page)
  expect(buffer.length).toBeGreaterThan(500_000)
  const src = `data:image/jpeg;base64,${buffer.toString('base64')}`
  const question = (alt) => ({ question: 'How many?', picture: { src, alt } })

  const quiz = { questions: [question('First')] }
  await page.evaluate((quiz) => window.openRoom({ kind: 'quiz', pace: 'own', quiz }), quiz)
  await expectCleanPhoto('First')
  expect(await page.evaluate((next) => window.room.edit(0, next), question('Second'))).toBeNull()
  await expectCleanPhoto('Second')

  async function expectCleanPhoto(name) {
    const image = page.getByRole('img', { name })
    const served = await (await page.request.get(await image.getAttribute('src'))).body()
    expect(served.length).toBeLessThan(500_000)
    expect(['Exif', LOCATION].filter((text) => served.includes(text))).toEqual([])
    const { size, top, foot } = await image.evaluate(measure)
    expect(size).toEqual([960, 1280])
    expect(top).toBeLessThan(30)
    expect(foot).toBeGreaterThan(200)
  }
})
