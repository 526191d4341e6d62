// The two entries for playing online load in Node, with no browser and no database driver.
import { useRemoteGame } from 'react-guess-game/online'
import { createGameServer } from 'react-guess-game/server'

console.log(typeof useRemoteGame, typeof createGameServer)
