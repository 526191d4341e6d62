import { closingText, openQuestions, progressText, winnersText } from '@core/online/quiz/room-text'
import type { ReactElement } from 'react'
import { Invitation } from '../../seating/invitation'
import { PlaceRequests } from '../../seating/host/place-requests'
import { PlayerList, type ListedPlayer } from '../../seating/host/player-list'
import { PrivateLink } from '../../seating/private-link'
import { Line } from '../../seating/line'
import { Pager } from '../pager'
import { QuestionView } from '../question-view'
import { RevealView } from '../reveal/reveal-view'
import type { ScreenProps } from '../screen'
import { NextStep } from './next-step'
import { Tools } from './tools'

type BoardProps = ScreenProps & { link: string | undefined }

function listedPlayers({ room, words }: ScreenProps): ListedPlayer[] {
  const hasResults = room.questions.some(({ stage }) => stage !== 'open')
  return room.players.map(({ hasGuessed, ...player }) => ({
    ...player,
    hasResults,
    status: hasGuessed ? 'guessed' : undefined,
    progress: hasGuessed ? [words.say.playerGuessed] : [],
  }))
}

/** A room at their own pace lasts for weeks, which is longer than some browsers remember its host. */
function KeepLink({ room, words, link }: BoardProps): ReactElement {
  const { say } = words
  const ownWords = { ...words, say: { ...say, privateLinkButton: say.getPrivateLinkButton } }
  return (
    <div className="gg-keep-link">
      <p dir="auto">{say.keepPrivateLink}</p>
      <PrivateLink makeLink={() => room.privateLink(link)} words={ownWords} />
    </div>
  )
}

/** The host's screen, for a projector. It shows no answer and no guess before the reveal. */
export function Board({ link, ...screen }: BoardProps): ReactElement {
  const { room, words } = screen
  const open = openQuestions(room)
  const asked = open[0] ?? room.questions[room.index]
  const isLive = room.pace === 'live'
  const isOpen = open.length > 0
  return (
    <>
      <div className="gg-quiz-bar">
        {/* A new element for each step, so that focus is handed on and a second Enter skips nothing. */}
        <div key={`${asked?.index} ${asked?.stage}`} className="gg-quiz-step" data-next="">
          <NextStep {...screen} />
        </div>
        <Line className="gg-room-status" text={progressText(room, words)} />
        <Line className="gg-winners" text={winnersText(room, words)} />
        {isOpen && <Line className="gg-note" text={closingText(room, words)} />}
        <Line className="gg-quiz-title" text={room.title} />
        <Pager {...screen} />
      </div>
      <PlaceRequests requests={room.requests} onAnswer={room.admit} words={words} />
      {!isLive && isOpen && <KeepLink {...screen} link={link} />}
      {asked?.stage === 'revealed' ? (
        <RevealView key={asked.index} {...screen} asked={asked} />
      ) : (
        <div className="gg-quiz-stage">
          <div className="gg-quiz-questions">
            {(isOpen ? open : asked ? [asked] : []).map((each) => (
              <QuestionView key={each.index} {...screen} asked={each} />
            ))}
            {isLive && (
              <PlayerList players={listedPlayers(screen)} onRemove={room.remove} words={words} />
            )}
          </div>
          {(isLive || isOpen) && <Invitation code={room.code} link={link} words={words} />}
        </div>
      )}
      <Tools {...screen} link={link} />
    </>
  )
}
