import 'react-guess-game/element'
import type { GuessGameElement } from 'react-guess-game/element'

export function setUp(game: GuessGameElement): void {
  game.labels = { won: 'Yes!' }
  game.judge = (guess) => (guess < 42 ? 'low' : 'high')
  // @ts-expect-error A judge gives a verdict.
  game.judge = () => 'nearly'
}

if (!('customElements' in globalThis)) console.log('Nothing is defined on a server.')
