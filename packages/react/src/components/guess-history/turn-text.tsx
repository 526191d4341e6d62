import type { ReactElement } from 'react'

/** A guess and its verdict, as they read in any list of turns. */
export function TurnText({ guess, verdict }: { guess: string; verdict: string }): ReactElement {
  return (
    <>
      <b className="gg-number" dir="ltr">
        {guess}
      </b>{' '}
      <span className="gg-verdict">{verdict}</span>
    </>
  )
}
