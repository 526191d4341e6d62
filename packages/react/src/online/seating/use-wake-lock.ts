import { useEffect } from 'react'

/** Keeps the screen on while `isWanted`, where the browser allows it. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return
    let held: Promise<WakeLockSentinel | undefined> | undefined

    function release(): void {
      void held?.then((lock) => lock?.release())
      held = undefined
    }
    // The browser releases the lock when the tab is hidden, so request it again when the tab returns.
    function request(): void {
      release()
      if (document.hidden) return
      // Pages on plain HTTP have no `wakeLock`, and a phone that is saving power refuses it.
      held = navigator.wakeLock?.request('screen').catch(() => undefined)
    }

    request()
    document.addEventListener('visibilitychange', request)
    return () => {
      document.removeEventListener('visibilitychange', request)
      release()
    }
  }, [isWanted])
}
