import { cookies } from 'next/headers'
import { play, viewFor } from '../referee'

export async function POST(request: Request): Promise<Response> {
  const player = (await cookies()).get('player')?.value
  if (!player) return new Response('Open the game first, with cookies allowed.', { status: 401 })

  const { number, turn, guess } = (await request.json().catch(() => null)) ?? {}
  if (![number, turn, guess].every(Number.isInteger)) {
    return new Response('Send number, turn and guess as whole numbers in JSON.', { status: 400 })
  }
  const isPlayed = play(player, { number, turn, guess })
  return Response.json({ isPlayed, view: viewFor(player) })
}
