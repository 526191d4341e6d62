import type { ReactElement } from 'react'
import type { Quiz } from 'react-guess-game/engine'
import { Link } from 'wouter'
import { FrameCode } from '../../share/frame-code'
import { LinkQr } from '../../share/link-qr'
import { ShareText } from '../../share/share-text'
import { useLinkTo } from '../../share/use-server'
import { Fold } from '../../shell/fold'
import { useWords } from '../../words/language'
import { makeQuizRoute } from '../quiz-link'

/** The ways to play a quiz with no room. Each of its questions must have its answer. */
export function LinkSection({ id, quiz }: { id: string; quiz: Quiz }): ReactElement {
  const { share, quizMaker: words } = useWords().site
  const link = useLinkTo(makeQuizRoute(quiz))
  const title = quiz.title ?? quiz.questions[0]!.question
  return (
    <>
      <Link href={`/quiz/try/${id}`} className="button">
        {share.open}
      </Link>
      <Fold title={words.shareLink}>
        <p>{words.linkNote}</p>
        <ShareText label={share.link} text={link} />
        <LinkQr link={link} title={title} />
        <FrameCode link={link} title={title} />
      </Fold>
    </>
  )
}
