import { nameInSentence } from '@core/language/names'
import { spaced } from '@core/message'
import { sideOf } from '@core/online/remote-duel'
import { rivalOf } from '@engine/duel'
import type { RoomInternals } from '../room-internals'

/** What a player is waiting for, or `''` when it is their move. */
export function playerStatus({ view, words: { say } }: RoomInternals): string {
  if (view?.role !== 'player') return ''
  const nameOf = (index: number): string =>
    nameInSentence(view.players[index]!.name, say.isAway(''))
  if (view.kind === 'class') {
    if (!view.play) return say.waitingForHost(nameOf(0))
    return view.players[0]!.status === 'playing' ? '' : say.waitingForNext
  }
  if (!view.duel) return say.waitingForRival

  const me = sideOf(view)
  const rival = rivalOf(me)
  return spaced(
    view.duel.wantsRematch[rival] && say.wantsRematch(nameOf(rival)),
    view.duel.wantsRematch[me] && say.waitingForRematch(nameOf(rival)),
    view.players[rival]!.away && say.isAway(nameOf(rival)),
  )
}
