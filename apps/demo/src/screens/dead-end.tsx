import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { Screen } from '../shell/screen'
import { useWords } from '../words/language'

/** Says what is wrong with an address, and offers a game. */
export function DeadEnd({ cause }: { cause: string }): ReactElement {
  const { site } = useWords()
  return (
    <Screen title={site.deadEnd.title} intro={cause}>
      <Link href="/" className="button primary">
        {site.deadEnd.play}
      </Link>
    </Screen>
  )
}
