import type { ReactElement } from 'react'
import 'react-guess-game/online.css'
import { Route, Switch } from 'wouter'
import { ClassScreen } from './class-screen'
import { FriendScreen } from './friend-screen'
import { JoinScreen } from './join-screen'
import './online.css'
import { RoomScreen } from './room-screen'

/** The routes that need a server. Links to them are public, so none may be renamed. */
export default function OnlineScreens(): ReactElement {
  return (
    <Switch>
      <Route path="/class" component={ClassScreen} />
      <Route path="/friend" component={FriendScreen} />
      <Route path="/room" component={JoinScreen} />
      <Route path="/room/:code">{({ code }) => <RoomScreen code={code} />}</Route>
    </Switch>
  )
}
