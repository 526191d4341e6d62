import { rivalOf, type Side } from '@engine/duel'
import { outlook } from '../game/message'
import type { Result } from '../game/types'
import { viewOf, type View } from '../game/view'
import type { Words } from '../language/words'
import { duelStanding, type DuelState } from './duel-state'
import type { DuelLabels } from './labels'
import { huntOf } from './message'
import type { DuelOptions } from './types'

/** One hunt as an ordinary game. Its status is the duel's, so a hit that is owed a reply plays on. */
export function sideView(
  state: DuelState,
  side: Side,
  result: Result | null,
  words: Words<DuelLabels>,
  assist?: boolean,
): View {
  const hunt = huntOf(state, side)
  return {
    ...viewOf(hunt, result, words, assist),
    prompt: result ? words.labels.ended : outlook(hunt.round, 'prompt', words),
    stopped: result?.stopped,
    status: !result ? 'playing' : result.status === 'lost' ? 'lost' : 'won',
    canGuess: duelStanding(state).toMove === side && !state.setup.skills[side],
  }
}

/** Who should be at the keyboard: the player to move, or the one who waits for the computer. */
export function sideAtField(toMove: Side | null, players: DuelOptions['players']): Side {
  const side = toMove ?? 0
  return players[side].computer ? rivalOf(side) : side
}
