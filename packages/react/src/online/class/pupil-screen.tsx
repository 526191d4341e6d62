import { nameInSentence } from '@core/language/names'
import { spaced } from '@core/message'
import { distanceOf } from '@engine/modes/play'
import type { ReactElement } from 'react'
import { Feedback } from '../../components/feedback/feedback'
import { GuessHistory } from '../../components/guess-history/guess-history'
import { GuessInput } from '../../components/guess-input/guess-input'
import { NumberLine } from '../../components/number-line/number-line'
import { QuestionPicture } from '../../components/question-picture'
import { flag } from '../../components/root'
import type { PlayProps, Screen } from '../guess-room/screen'

/** A pupil's round. Once it is over, the result comes first, then what to do next, then the turns. */
function PupilRound({ room, words, status }: PlayProps): ReactElement {
  const { game } = room
  const question = room.puzzle?.question?.trim() || undefined
  const isPlaying = game?.status === 'playing'
  return (
    <div className="gg-game" data-status={game?.status} data-question={flag(question)}>
      {game && <p className="gg-round">{words.say.roundNumber(room.round)}</p>}
      {isPlaying && <QuestionPicture picture={room.puzzle?.picture} />}
      {isPlaying && <NumberLine game={game} />}
      {isPlaying && <GuessInput game={game} label={question} />}
      {game && !isPlaying && question && <p className="gg-label">{question}</p>}
      {game && <Feedback game={game} />}
      {status}
      {game && !isPlaying && <NumberLine game={game} />}
      {game && <GuessHistory game={game} />}
    </div>
  )
}

export const classScreen: Screen<'class'> = {
  // Even when the room is locked: it may open again, and a pupil can ask for their place back.
  mayJoin: () => true,
  status({ players: [me], play, phase, cameClosest }, { say }) {
    if (!play) return say.waitingForHost(nameInSentence(me!.name, say.waitingForHost('')))
    if (me!.status === 'playing') return ''
    if (me!.status === 'won' || !play.turns.length) return say.waitingForNext
    if (phase !== 'ended') return say.waitingForDistance
    const sayDistance = cameClosest ? say.cameClosest : say.nearestGuessWas
    return spaced(sayDistance(distanceOf(play)!), say.waitingForNext)
  },
  Play: PupilRound,
}
