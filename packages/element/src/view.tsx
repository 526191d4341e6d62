import { setupOf } from '@core/round/setup'
import type { GuessGameOptions } from '@core/round/types'
import { useGuessGame } from '@react/index'
import type { ReactElement } from 'react'
import { readHosted, readLocale, readSettings, type Settings } from './attributes'
import { HostedGame } from './hosted-game'
import type { Translations } from './languages/translations'
import { Layout } from './layout'
import type { GuessGameElement } from './types'

function LocalGame(props: Settings & GuessGameOptions): ReactElement {
  return <Layout {...props} game={useGuessGame(props)} />
}

/** `undefined` while its language loads. */
type View = ReactElement | undefined

function gameOf(element: GuessGameElement, translations: Translations): View {
  const settings = readSettings(element)
  const hosted = readHosted(element)
  const locale = readLocale(element)
  const translation = translations.find(locale)
  if (!translation) return undefined

  const fire =
    (name: string) =>
    (detail?: unknown): void => {
      element.dispatchEvent(
        new CustomEvent(`gg-${name}`, { detail, bubbles: true, composed: true }),
      )
    }
  const options = {
    ...settings,
    locale,
    labels: { ...translation.labels, ...element.labels },
    judge: element.judge ?? undefined,
    onGuess: fire('guess'),
    onEnd: fire('end'),
    onRestart: fire('restart'),
  }
  // Checked here, where an error can still be shown in place of the game.
  setupOf(options)
  // A site's own labels are in the page's language, whichever that is.
  const lang = element.labels ? undefined : translation.code
  const dir = translation.dir === 'rtl' ? 'rtl' : lang && 'ltr'
  return (
    <div lang={lang} dir={dir}>
      {hosted ? (
        <HostedGame {...options} {...hosted} headers={element.headers} onReward={fire('reward')} />
      ) : (
        <LocalGame {...options} />
      )}
    </div>
  )
}

/** The game, or what is wrong with the element: its author may never open a console. */
export function viewOf(element: GuessGameElement, translations: Translations): View {
  try {
    return gameOf(element, translations)
  } catch (error) {
    return (
      <p className="gg-error" role="alert" lang="en" dir="ltr">
        {`<guess-game>: ${(error as Error).message}`}
      </p>
    )
  }
}
