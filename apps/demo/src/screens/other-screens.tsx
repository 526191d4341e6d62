import type { ReactElement } from 'react'
import { Route } from 'wouter'
import { isLevel } from '../play/boards'
import { Routes } from '../shell/routes'
import { useWords } from '../words/language'
import { Computer } from './computer'
import { Custom } from './custom'
import { Daily } from './daily'
import { DeadEnd } from './dead-end'
import { Dodger } from './dodger'
import { HotAndCold } from './hot-and-cold'
import { LevelGame, LevelMenu } from './levels'
import { Library } from './library'
import { LinkedPuzzle } from './linked-puzzle'
import { Make } from './make'
import { Menu } from './menu'
import { MindReaderScreen } from './mind-reader'
import { Records } from './records'
import { SharedGame } from './shared-game'
import { TwoPlayers } from './two-players'

/** Every route but the first screen's. Links to them are public, so none may be renamed. */
export default function OtherScreens(): ReactElement {
  const noPage = <DeadEnd cause={useWords().site.deadEnd.noPage} />
  return (
    <Routes>
      <Route path="/menu" component={Menu} />
      <Route path="/levels" component={LevelMenu} />
      <Route path="/levels/:level">
        {({ level }) => (isLevel(level) ? <LevelGame level={level} /> : noPage)}
      </Route>
      <Route path="/custom" component={Custom} />
      <Route path="/computer" component={Computer} />
      <Route path="/two-players" component={TwoPlayers} />
      <Route path="/mind-reader" component={MindReaderScreen} />
      <Route path="/hot-and-cold" component={HotAndCold} />
      <Route path="/dodger" component={Dodger} />
      <Route path="/library" component={Library} />
      <Route path="/make" component={Make} />
      <Route path="/puzzle" component={LinkedPuzzle} />
      <Route path="/daily/:date?">{({ date }) => <Daily linked={date} />}</Route>
      <Route path="/play" component={SharedGame} />
      <Route path="/records" component={Records} />
      <Route>{noPage}</Route>
    </Routes>
  )
}
