import { NextResponse, type NextRequest } from 'next/server'

/** Names the player with the page, so that even the reply to a first guess can get lost. */
export function proxy(request: NextRequest): NextResponse {
  const response = NextResponse.next()
  if (!request.cookies.has('player')) {
    response.cookies.set('player', crypto.randomUUID(), { httpOnly: true, sameSite: 'lax' })
  }
  return response
}

export const config = { matcher: '/judge' }
