import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'

const root = createRoot(document.querySelector('main'))

export const render = (element) => flushSync(() => root.render(element))

/** The time when the next frame has been painted: a task queued in a frame runs after its paint. */
export const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() =>
      scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }),
    ),
  )

/** Lets animations end, so that their frames do not count towards the next measurement. */
export async function settle() {
  document.getAnimations().forEach((animation) => animation.finish())
  await painted()
  await new Promise((resolve) => setTimeout(resolve, 40))
}
