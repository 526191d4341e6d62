import type { ReactElement } from 'react'
import { GuessRoom, type Room } from 'react-guess-game/online'
import { showQuestion } from '../play/show-question'
import { ShareText } from '../share/share-text'
import { useLinkTo } from '../share/use-server'
import { onDemand } from '../shell/on-demand'
import { Screen } from '../shell/screen'
import { useWords } from '../words/language'
import { BoardForm } from './board-form'
import { CodeForm } from './code-form'
import { GAME_SERVER } from './needs-server'
import { useRecentRoom } from './recent-rooms'
import { codeIn } from './room-code'

function NotLoaded(): ReactElement {
  return <p className="problem">{useWords().site.deadEnd.notLoaded}</p>
}

// Pupils' phones do not need the CSV writer.
const HostTools = onDemand<{ room: Room }>(() => import('./host-tools'), NotLoaded)

function Extras({ room, link }: { room: Room; link: string }): ReactElement | null {
  const { site } = useWords()
  const { role, kind, duel, problem } = room
  useRecentRoom(room)
  if (role === 'host') return <HostTools room={room} />
  if (problem?.code === 'no-such-room') return <CodeForm first={room.code} />
  if (!role && problem?.code === 'offline') return <p>{site.online.needsServer}</p>
  const isInviting = kind === 'duel' && role === 'player' && !duel
  return isInviting ? <ShareText label={site.share.link} text={link} /> : null
}

/** A room, for whoever opens its link: the teacher, a pupil or a duellist. */
export function RoomScreen({ code: linked }: { code: string }): ReactElement {
  const { site, labels, locale } = useWords()
  const code = codeIn(linked)
  const link = useLinkTo(`/room/${code}`)
  // The marks keep the command in one piece in right-to-left text.
  const localLink = `${site.share.onlyHere}\n\u2066npm start -- --host\u2069`
  return (
    <Screen title={site.online.room(code)} variant="room">
      <GuessRoom
        server={GAME_SERVER}
        code={code}
        link={link}
        locale={locale}
        labels={{ ...labels, noServer: site.online.needsServer, localLink }}
        onClick={showQuestion}
        renderPuzzleForm={(slot) => <BoardForm {...slot} />}
        renderExtras={(room) => <Extras room={room} link={link} />}
      />
    </Screen>
  )
}
