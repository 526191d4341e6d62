import type { ReactElement } from 'react'
import type { Puzzle } from 'react-guess-game'
import { Link } from 'wouter'
import { makePuzzleRoute } from '../../puzzle/puzzle-link'
import { LinkQr } from '../../share/link-qr'
import { ShareText } from '../../share/share-text'
import { useLinkTo } from '../../share/use-server'
import { useWords } from '../../words/language'
import { htmlSnippet, reactSnippet } from './snippets'

/** A finished puzzle's link and QR code, and the code to paste into a site. */
export function WaysToShare({ puzzle }: { puzzle: Puzzle }): ReactElement {
  const words = useWords()
  const { share, make } = words.site
  const route = makePuzzleRoute(puzzle)
  const link = useLinkTo(route)
  const title = puzzle.question || words.site.puzzle.title
  const html = htmlSnippet(puzzle, words)
  const react = reactSnippet(puzzle, words)
  return (
    <div className="columns">
      <div className="settings">
        <ShareText label={share.link} text={link}>
          <Link href={route} className="button">
            {share.open}
          </Link>
        </ShareText>
        <LinkQr link={link} title={title} picture={puzzle.picture} />
      </div>
      <div className="settings snippets">
        <ShareText label={make.html} text={html} />
        <ShareText label={make.react} text={react} />
        <p className="muted">{make.codeShowsAnswer}</p>
      </div>
    </div>
  )
}
