import { nameInSentence } from '@core/language/names'
import { spaced } from '@core/message'
import { sideOf } from '@core/online/remote-duel'
import { forBoth, rivalOf } from '@engine/duel'
import type { ReactElement } from 'react'
import { DuelTable } from '../../components/guess-duel/duel-table'
import { Invitation } from '../seating/invitation'
import type { PlayProps, Screen } from '../guess-room/screen'

/** The invitation until the rival has joined, and then the duel. */
function DuelPlay({ room, link, words, status }: PlayProps): ReactElement {
  const { role, duel, players } = room
  return (
    <>
      <div className="gg-game">{status}</div>
      {role === 'player' && !duel && <Invitation code={room.code} link={link} words={words} />}
      {duel && (
        <div className="gg-duel" data-winner={duel.winner ?? undefined}>
          <DuelTable
            duel={duel}
            players={forBoth((side) => players[side]!)}
            atField={sideOf(room)}
            hiders={[sideOf(room)]}
          />
        </div>
      )}
    </>
  )
}

export const duelScreen: Screen<'duel'> = {
  mayJoin: ({ barrier }) => !barrier,
  intro: ({ invitedBy }, { say }) =>
    spaced(invitedBy && say.invitedBy(nameInSentence(invitedBy, say.invitedBy(''))), say.duelIntro),
  status(view, { say }) {
    if (!view.duel) return say.waitingForRival
    const { wantsRematch } = view.duel
    const me = sideOf(view)
    const rival = view.players[rivalOf(me)]!
    const name = nameInSentence(rival.name, say.isAway(''))
    return spaced(
      wantsRematch[rivalOf(me)] && say.wantsRematch(name),
      wantsRematch[me] && say.waitingForRematch(name),
      rival.away && say.isAway(name),
    )
  },
  Play: DuelPlay,
}
