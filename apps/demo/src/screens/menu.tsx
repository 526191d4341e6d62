import type { ReactElement } from 'react'
import { Cards } from '../shell/cards'
import { Screen } from '../shell/screen'
import { useWords } from '../words/language'

const MODES = [
  ['classic', '/'],
  ['daily', '/daily'],
  ['hotAndCold', '/hot-and-cold'],
  ['levels', '/levels'],
  ['custom', '/custom'],
  ['computer', '/computer'],
  ['twoPlayers', '/two-players'],
  ['mindReader', '/mind-reader'],
  ['make', '/make'],
  ['records', '/records'],
] as const

export function Menu(): ReactElement {
  const { site } = useWords()
  const cards = MODES.map(([mode, href]) => ({
    href,
    title: site[mode].title,
    text: site[mode].about,
  }))
  return (
    <Screen title={site.menu.title} intro={site.menu.intro}>
      <Cards cards={cards} />
    </Screen>
  )
}
