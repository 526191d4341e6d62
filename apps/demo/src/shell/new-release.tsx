import { useEffect, useState, type ReactElement } from 'react'
import { useFirstWords } from '../words/first-words'

function take(release: ServiceWorker): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload())
  release.postMessage({ type: 'SKIP_WAITING' })
}

/** Offers to update when a new release has been downloaded. Only the tab that accepts reloads. */
export function NewRelease(): ReactElement | null {
  const words = useFirstWords().site.newRelease
  const [release, setRelease] = useState<ServiceWorker | null>(null)

  useEffect(() => {
    // Plain HTTP has no service workers.
    void navigator.serviceWorker?.ready.then((registration) => {
      function look(): void {
        setRelease(registration.waiting)
        const next = registration.installing ?? registration.waiting
        next?.addEventListener('statechange', look)
      }
      registration.addEventListener('updatefound', look)
      look()
    })
  }, [])

  return (
    release && (
      <aside className="row new-release">
        {words.ready}
        <button type="button" className="button" onClick={() => take(release)}>
          {words.take}
        </button>
      </aside>
    )
  )
}
