import { forBoth, rivalOf, type Pair, type Side } from '@engine/duel'
import { endsInHit } from '@engine/round'
import { messageText, missText, sentences } from '../game/message'
import type { RoundState } from '../game/round-state'
import type { Words } from '../language/words'
import { duelStanding, type DuelState } from './duel-state'
import type { DuelLabels } from './labels'

/** A side's hunt, with the refusal of that player's secret as its problem. */
export const huntOf = ({ hunts, last, messageId }: DuelState, side: Side): RoundState =>
  last?.side === side && last.refusal
    ? { ...hunts[side], problem: last.refusal, messageId }
    : hunts[side]

function ending(
  { hunts, conceded }: DuelState,
  winner: Side | 'draw',
  names: Pair<string>,
  { labels, format }: Words<DuelLabels>,
): string {
  if (winner === 'draw') return labels.duelDrawn(hunts[0].round.turns.length, format)
  const name = names[winner]
  return conceded === null
    ? labels.duelWon({ name, guesses: hunts[winner].round.turns.length }, format)
    : labels.conceded({ name, loser: names[conceded] }, format)
}

/** What the last submission led to, and who acts next. Empty in a fresh duel. */
export function duelText(state: DuelState, names: Pair<string>, words: Words<DuelLabels>): string {
  const { hunts, last, conceded } = state
  const { labels, format } = words
  const { toHide, toMove, winner } = duelStanding(state)
  if (!last) return ''

  const name = names[last.side]
  const hunt = huntOf(state, last.side)
  if (winner !== null) {
    // The winner's sentence tells of a hit, but not of a last reply that missed.
    const isMissedReply = conceded === null && !endsInHit(hunt.round)
    const miss = isMissedReply && labels.named({ name, text: missText(hunt.round, words)! }, format)
    const secrets = forBoth((side) => {
      const { secret } = hunts[rivalOf(side)]
      return secret !== null && labels.revealed({ name: names[side], secret }, format)
    })
    return sentences(ending(state, winner, names, words), miss, ...secrets)
  }

  const said = labels.named({ name, text: messageText(hunt, words) }, format)
  if (hunt.problem && (last.refusal || last.action === 'play')) return said

  const next = names[toHide ?? toMove!]
  if (endsInHit(hunt.round)) return labels.lastReply({ finder: name, name: next }, format)
  return sentences(
    last.action === 'hide' ? labels.hidden(name, format) : said,
    labels[toHide === null ? 'toMove' : 'toHide'](next, format),
  )
}

/** The id and the text of a side's own message. */
export function sideMessage(
  state: DuelState,
  side: Side,
  names: Pair<string>,
  words: Words<DuelLabels>,
): [id: number, text: string] {
  // A concession or a last reply that missed ends a hunt in a way that its own turns do not tell.
  const lostByOwnMove = state.last?.side === side && duelStanding(state).winner === rivalOf(side)
  if (state.conceded !== null || lostByOwnMove)
    return [state.messageId, duelText(state, names, words)]
  const hunt = huntOf(state, side)
  return [hunt.messageId, messageText(hunt, words)]
}
