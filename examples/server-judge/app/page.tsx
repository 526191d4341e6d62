import type { ReactElement } from 'react'
import { RemoteGame } from 'react-guess-game/online'

export default function Page(): ReactElement {
  return (
    <main>
      <h1>Only the server knows the number</h1>
      <RemoteGame server="/api/guess" name="jar" />
    </main>
  )
}
