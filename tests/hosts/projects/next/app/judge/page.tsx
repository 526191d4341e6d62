import { cookies } from 'next/headers'
import type { ReactElement } from 'react'
import { JudgedGame } from './judged-game'
import { viewFor } from './referee'

export default async function Page(): Promise<ReactElement> {
  const player = (await cookies()).get('player')?.value ?? ''
  return (
    <main>
      <h1>Only the server knows the number</h1>
      <JudgedGame firstView={viewFor(player)} />
    </main>
  )
}
