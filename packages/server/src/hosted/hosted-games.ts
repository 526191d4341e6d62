import { assertValid } from '@engine/assert'
import type { Action, HostedView } from '@engine/protocol'
import { resultOf, type Result } from '@engine/result'
import type { Context, Visit } from '../context'
import { LIMITS } from '../limits'
import { playView, roundOf, settled, statusOf, UNPLAYED, withMove, withoutSecret } from '../play'
import { CONFLICT } from '../queues'
import { refuseUnless } from '../refusal'
import type { GameServerOptions, HostedGame } from '../types'
import { createCatalogue, roundsOf } from './catalogue'
import { readLatest, writeRound, type HostedData, type StoredRound } from './rounds-table'

export function hostedResult({ id, puzzle, play }: HostedData): Result | null {
  const round = roundOf(puzzle, play)
  return resultOf({ id, round, secret: play.secret, prediction: null, assisted: false })
}

/** The player's later requests wait for `onEnd`, so one that never returns counts as failed. */
async function inTime(work: unknown): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined
  const late = new Promise((_, reject) => {
    timer = setTimeout(reject, LIMITS.onEndMs, new Error('It took over 30 seconds.'))
  })
  return Promise.race([work, late]).finally(() => clearTimeout(timer))
}

/** A site's ids are often numbers. A whole user would make everybody "[object Object]". */
function playerFrom(signedIn: unknown): string {
  refuseUnless(signedIn, 'signed-out')
  const kind = typeof signedIn
  const isId = kind === 'string' || kind === 'number' || kind === 'bigint'
  assertValid(isId, 'the type that player returns', kind, "a string: the user's id")
  return String(signedIn)
}

/** It is stored with its first move, so a visitor who only looks leaves nothing behind. */
const unstored = (game: string, player: string, round: number, rules: HostedGame): StoredRound => ({
  game,
  player,
  round,
  version: 0,
  data: { id: crypto.randomUUID(), puzzle: settled(rules), play: UNPLAYED },
})

/** Answers the requests of a site's own games. */
export function createHostedGames(
  { database, limits, inOrder }: Context,
  { games, player: signIn, onEnd }: GameServerOptions,
): (visit: Visit, name: unknown, action: Action) => Promise<HostedView> {
  const findGame = createCatalogue(games)

  const isOwed = ({ data }: StoredRound): boolean =>
    !!onEnd && !data.rewarded && !!hostedResult(data)

  /** The round with its reward, if one is owed and `onEnd` gives it. `null` is a conflict. */
  async function reward(stored: StoredRound): Promise<StoredRound | null> {
    if (!isOwed(stored)) return stored
    const { game, player, data } = stored
    let rewarded: HostedData['rewarded']
    try {
      const given = await inTime(onEnd!({ game, player, result: hostedResult(data)! }))
      rewarded = JSON.parse(JSON.stringify({ reward: given }))
    } catch (error) {
      console.error('react-guess-game: onEnd failed, and will run again.', error)
      return stored
    }
    return writeRound(database, stored, { ...data, rewarded })
  }

  async function move(stored: StoredRound, action: Action): Promise<StoredRound | null> {
    const { data } = stored
    const play = withMove(data.puzzle, data.play, action)
    return play === data.play ? stored : writeRound(database, stored, { ...data, play })
  }

  async function restart(stored: StoredRound, rules: HostedGame): Promise<StoredRound | null> {
    const { game, player, round, data } = stored
    if (data.play.secret === null) return stored
    refuseUnless(round < roundsOf(rules), 'no-rounds-left')
    // A round that is left counts as lost, and its reward is settled before the next one hides it.
    const left = await move(stored, { type: 'give-up', round })
    const rewarded = left && (await reward(left))
    if (!rewarded || isOwed(rewarded)) return rewarded
    const next = unstored(game, player, round + 1, rules)
    return writeRound(database, next, next.data)
  }

  async function act(
    stored: StoredRound,
    rules: HostedGame,
    action: Action,
  ): Promise<StoredRound | null> {
    const isCurrent = 'round' in action && action.round === stored.round
    if (isCurrent && action.type === 'restart') return restart(stored, rules)
    const moved = isCurrent ? await move(stored, action) : stored
    return moved && reward(moved)
  }

  function viewOf(stored: StoredRound, rules: HostedGame): HostedView {
    const { id, puzzle, play, rewarded } = stored.data
    const status = statusOf(puzzle, play)
    // A fixed secret would help everybody else, so a loser never learns it.
    const showsSecret = status === 'won' || (status === 'lost' && puzzle.secret === undefined)
    return {
      round: stored.round,
      puzzle: withoutSecret(puzzle),
      play: playView(id, play, showsSecret),
      restartable: stored.round < roundsOf(rules),
      reward: rewarded?.reward,
      rewardPending: isOwed(stored),
    }
  }

  return async (visit, name, action) => {
    const rules = await findGame(name)
    const game = name as string
    const player = signIn ? playerFrom(await signIn(visit.request)) : visit.id

    return inOrder(JSON.stringify([game, player]), async () => {
      const latest = await readLatest(database, game, player)
      if (!latest && action.type !== 'watch') limits.spend('newPlayers', visit.address)
      const next = await act(latest ?? unstored(game, player, 1, rules), rules, action)
      return next ? viewOf(next, rules) : CONFLICT
    })
  }
}
