import { checkGuess, standing } from '@engine/round'
import { guessCounts } from '@engine/rules'
import { applyAnswer, type Holder } from './holder'
import { readInput } from './read-input'
import {
  freshProgress,
  newMessageId,
  resultOf,
  type Progress,
  type RoundState,
} from './round-state'
import { createStore, type Store } from './store'
import type { Answer, Game, GuessGameOptions } from './types'

const JUDGE_TIMEOUT_MS = 15_000

export type Actions = Pick<Game, 'guess' | 'predict' | 'giveUp' | 'restart'>

export interface RoundStore extends Store<RoundState>, Actions {
  /** Takes over a round that was played elsewhere. No callback fires. */
  readonly load: (progress: Progress) => void
  readonly markAssisted: () => void
  /** Aborts the question that is with the judge, and drops its answer. */
  readonly cancel: () => void
}

type Options = Pick<GuessGameOptions, 'locale' | 'assist' | 'onGuess' | 'onEnd' | 'onRestart'>

const isPromise = (answer: unknown): answer is Promise<Answer> =>
  !!(answer as Partial<Promise<Answer>> | undefined)?.then

/** Takes one round's inputs in order, and drops answers that come too late. */
export function createRoundStore(
  first: Progress,
  holder: Holder,
  latest: () => Options,
): RoundStore {
  let question: AbortController | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  const { get, set, subscribe } = createStore<RoundState>({
    ...first,
    problem: null,
    pending: false,
    messageId: 1,
    submitted: 0,
    turnsHere: 0,
    restartsHere: 0,
  })

  const say = (change: Partial<RoundState>): void =>
    set({ problem: null, pending: false, messageId: newMessageId(), ...change })

  const isPlaying = (): boolean => standing(get().round).status === 'playing'
  const isOpen = (): boolean => isPlaying() && !get().pending

  function cancel(): void {
    clearTimeout(timer)
    question?.abort()
    question = undefined
  }

  function load(progress: Partial<RoundState>): void {
    cancel()
    say(progress)
  }

  // Chance is called on here, in an action, so that a doubled render cannot draw twice.
  const begun = (state: RoundState): RoundState => ({
    ...state,
    secret: state.secret ?? holder.draw(state),
    // `crypto.randomUUID` is missing on plain HTTP.
    id: state.id || crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36),
    assisted: state.assisted || !!latest().assist,
  })

  function fail(cause: unknown): void {
    cancel()
    say({ problem: { field: 'guess', code: 'judge-failed', cause } })
  }

  function settle(guess: number, answer: Answer): void {
    let next: Progress
    try {
      next = applyAnswer(get(), guess, answer)
    } catch (cause) {
      return fail(cause)
    }
    clearTimeout(timer)
    question = undefined
    say({ round: next.round, secret: next.secret, turnsHere: get().turnsHere + 1 })

    const result = resultOf(next)
    latest().onGuess?.(next.round.turns.at(-1)!)
    if (result) latest().onEnd?.(result)
  }

  function ask(guess: number): void {
    set(begun(get()))
    const { signal } = (question = new AbortController())
    const onAnswer = (answer: Answer): void => void (signal.aborted || settle(guess, answer))
    const onError = (cause: unknown): void => void (signal.aborted || fail(cause))
    let answer: Answer | Promise<Answer>
    try {
      answer = holder.ask(guess, get(), signal)
    } catch (cause) {
      return onError(cause)
    }
    if (!isPromise(answer)) return onAnswer(answer)

    Promise.resolve(answer).then(onAnswer, onError)
    // The judge itself may have restarted or given up.
    if (signal.aborted) return
    timer = setTimeout(fail, JUDGE_TIMEOUT_MS, new Error('The judge took over 15 seconds.'))
    // Without its refusal, the last message would fall back to an old verdict and be heard again.
    set({ pending: true, problem: null, messageId: get().problem ? 0 : get().messageId })
  }

  return {
    get,
    subscribe,
    load,
    cancel,
    markAssisted() {
      if (!get().assisted && isPlaying()) set({ assisted: true })
    },
    guess(input) {
      const { round } = get()
      if (!isOpen()) return
      const guess = readInput(input, round.rules, latest().locale)
      if (typeof guess === 'string') return say({ problem: { field: 'guess', code: guess } })
      const code = checkGuess(round, guess)
      if (code) say({ problem: { field: 'guess', code }, submitted: guess })
      else ask(guess)
    },
    predict(tries) {
      const { rules, turns } = get().round
      if (!isOpen() || turns.length) return
      const prediction = readInput(tries, guessCounts(rules.maxGuesses), latest().locale)
      if (typeof prediction === 'number') say({ prediction })
      else say({ problem: { field: 'prediction', code: prediction } })
    },
    giveUp() {
      if (!isPlaying()) return
      const { id, secret, round } = begun(get())
      cancel()
      say({ id, secret, round: { ...round, stopped: true } })
      latest().onEnd?.(resultOf(get())!)
    },
    restart() {
      const { round, restarts, restartsHere } = get()
      const fresh = freshProgress({ rules: round.rules, turns: [] }, restarts + 1)
      load({ ...fresh, restartsHere: restartsHere + 1 })
      latest().onRestart?.()
    },
  }
}
