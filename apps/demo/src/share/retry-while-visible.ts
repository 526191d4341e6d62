const FIRST_WAIT_MS = 1000
const LONGEST_WAIT_MS = 30_000

/**
 * Calls `retry` at growing intervals while the tab is visible, and at once when it becomes visible
 * again. Returns a function that stops it.
 */
export function retryWhileVisible(retry: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined

  function retryAfter(wait: number): void {
    clearTimeout(timer)
    if (document.hidden) return
    // The wait is uneven, so that a whole class does not ask at the same moment.
    const unevenWait = wait * (0.75 + Math.random() / 4)
    timer = setTimeout(() => {
      retry()
      retryAfter(Math.min(wait * 2 || FIRST_WAIT_MS, LONGEST_WAIT_MS))
    }, unevenWait)
  }

  const onVisibilityChange = (): void => retryAfter(0)

  retryAfter(FIRST_WAIT_MS)
  document.addEventListener('visibilitychange', onVisibilityChange)
  return () => {
    clearTimeout(timer)
    document.removeEventListener('visibilitychange', onVisibilityChange)
  }
}
