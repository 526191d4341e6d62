import type { QuizGuess } from '@engine/modes/quiz/protocol'
import { cleanCode, cleanLine, cleanPin, isGoodName } from '@engine/names'
import type { Action, Look, RoomView } from '@engine/protocol'
import { assertNoFault } from '@engine/puzzle'
import { checkQuestion, rangeOf, type Question } from '@engine/quiz'
import { WIDEST } from '@engine/range'
import { readInput, type Misreading } from '../../read-input'
import { newId } from '../../round/round-state'
import type { GameStore } from '../../store'
import type { OnlineProblem, Outcome } from '../request'
import { createSeatingStore, type SeatingActions, type SeatingState } from '../seating-store'
import { splitPhoto, uploadPhoto, withPhotoAddress, withPhotoName } from './photos'
import { sheetOf } from './sheet'
import type { EntryInput, QuizRoomOptions, QuizRoomState } from './types'

type View = RoomView<'quiz'>

/** At their own pace a player holds no connection, and their page asks again after this long. */
const OWN_PACE_PAUSE_MS = 30_000

export interface QuizRoomData extends SeatingState<View> {
  /** The question that `show` chose, if it is not the host's current one. */
  readonly chosen: number | null
  /** The question for which this player's last guess came too late. */
  readonly late: number | null
  readonly isDeleting: boolean
  /** How many forms are waiting for a reply. A refusal that comes meanwhile is theirs to show. */
  readonly waitingForms: number
}

/** Why an action was refused. An input that could not be read comes with its question. */
export type QuizRefusal =
  | { readonly code: OnlineProblem | 'bad-pin'; readonly index?: undefined }
  | { readonly code: Misreading; readonly index: number; readonly question: Question }

type Refused = Promise<QuizRefusal | null>

export interface QuizRoomActions
  extends
    SeatingActions,
    Pick<QuizRoomState, 'show' | 'openNext' | 'close' | 'revealAnswer' | 'look' | 'deleteRoom'> {
  readonly guess: (index: number, input: string | number) => Refused
  readonly setAnswer: (index: number, input: string | number) => Refused
  readonly edit: (index: number, question: Question) => Refused
  readonly enter: (entry: EntryInput) => Refused
  readonly addEntry: (entry: EntryInput) => Refused
  readonly openStall: (pin: string) => Refused
  readonly leaveStall: (pin: string) => Refused
}

const INITIAL: QuizRoomData = {
  view: null,
  failure: null,
  refusal: null,
  chosen: null,
  late: null,
  isDeleting: false,
  waitingForms: 0,
}

const holdsConnection = ({ pace, role }: View): boolean => pace === 'live' || role === 'host'

export function createQuizRoomStore(
  options: QuizRoomOptions,
  latest: () => Pick<QuizRoomOptions, 'locale'> = () => options,
): GameStore<QuizRoomData, QuizRoomActions> {
  const { server } = options
  const code = cleanCode(options.code)
  const withAddress = (question: Question): Question => withPhotoAddress(question, server, code)

  /** The host's next step ends a choice made with `show`. */
  function chosenIn({ current }: View): number | null {
    const { chosen, view } = get()
    return current === view?.current && chosen !== current ? chosen : null
  }

  async function complete(
    sent: View,
    ask: (look: Look) => Promise<Outcome<View>>,
  ): Promise<Outcome<View>> {
    const page = chosenIn(sent)
    const looked = page === null ? { view: sent } : await ask({ type: 'look', page })
    if (!looked.view) return looked
    const { view } = looked
    const questions = view.questions.map((each) => ({
      ...each,
      question: withAddress(each.question),
    }))
    // Without a tag, the next request is answered at once.
    return { view: { ...view, questions, tag: holdsConnection(view) ? sent.tag : undefined } }
  }

  const seating = createSeatingStore<View, QuizRoomData>({
    server,
    code,
    kinds: ['quiz'],
    initial: INITIAL,
    complete: (view, _, ask) => complete(view, ask),
    onView: (view) => ({ chosen: chosenIn(view) }),
    routeFor: ({ type }) => (type === 'edit-question' ? 'edit-room' : 'room'),
    pauseAfter: (view) => (holdsConnection(view) ? 0 : OWN_PACE_PAUSE_MS),
  })
  const { set, send, subscribe, close } = seating
  const get = (): QuizRoomData => seating.get()
  const asked = (): View['questions'] => get().view?.questions ?? []

  async function sendAndWait(action: Action): Promise<{ code: OnlineProblem } | null> {
    set({ waitingForms: get().waitingForms + 1 })
    send(action)
    const refusal = await seating.actions.takeRefusal()
    set({ waitingForms: get().waitingForms - 1 })
    return refusal && { code: refusal }
  }

  function readGuess(index: number, input: string | number): QuizGuess | QuizRefusal {
    const question = asked()[index]?.question
    if (!question) return { code: 'not-allowed' }
    const { amount } = question
    const guess = readInput(input, rangeOf(question), { locale: latest().locale, amount })
    if (typeof guess === 'string') return { code: guess, index, question }
    return { index, guess, decimals: amount?.decimals ?? 0 }
  }

  function readEntry({ name, guesses: typed }: EntryInput): QuizGuess[] | QuizRefusal {
    const all = Object.entries(typed)
    const filled = all.filter(([, input]) => String(input).trim())
    const guesses: QuizGuess[] = []
    // If every field is empty, reading the first gives the message for that.
    for (const [index, input] of filled.length ? filled : all) {
      const read = readGuess(Number(index), input)
      if ('code' in read) return read
      guesses.push(read)
    }
    return isGoodName(cleanLine(name)) ? guesses : { code: 'bad-name' }
  }

  async function enter(entry: EntryInput): Refused {
    const guesses = readEntry(entry)
    if ('code' in guesses) return guesses
    const joining = await sendAndWait({
      type: 'join',
      name: cleanLine(entry.name),
      reply: entry.reply,
    })
    // A visitor who has asked for a place back is still waiting for the host.
    if (joining || get().view?.role !== 'player') return joining
    for (const guess of guesses) {
      const refusal = await sendAndWait({ type: 'set-guess', ...guess })
      if (!refusal) continue
      // A visitor's form is gone once they have joined, so the room itself has to say this.
      set({ refusal: refusal.code })
      return refusal
    }
    return null
  }

  async function look(): ReturnType<QuizRoomState['look']> {
    const view = await seating.look({ type: 'look', secrets: true })
    if (!view?.sheet) return null
    const { quiz, entries } = view.sheet
    return sheetOf(view, { entries, quiz: { ...quiz, questions: quiz.questions.map(withAddress) } })
  }

  const actions: QuizRoomActions = {
    ...seating.actions,
    look,
    enter,
    async guess(index, input) {
      const read = readGuess(index, input)
      if ('code' in read) return read
      set({ late: null })
      const refusal = await sendAndWait({ type: 'set-guess', ...read })
      // The question's field may be gone by now, so the room itself has to say this.
      if (refusal?.code === 'too-late') set({ late: index })
      return refusal
    },
    show(index) {
      if (!asked()[index]) return
      set({ chosen: index })
      seating.refresh()
    },
    openNext: () => send({ type: 'open-question', index: asked().length }),
    close() {
      const open = asked().find(({ stage }) => stage === 'open')
      if (open) send({ type: 'close-question', index: open.index })
    },
    // With `onClick={room.revealAnswer}`, the argument is the click event and not an index.
    revealAnswer: (index) =>
      send({ type: 'reveal', index: typeof index === 'number' ? index : undefined }),
    async setAnswer(index, input) {
      // The board does not hold a question that is still to be opened.
      const question = asked()[index]?.question ?? (await look())?.quiz.questions[index]
      if (!question) return { code: 'not-allowed' }
      const secret = readInput(input, WIDEST, { locale: latest().locale, amount: question.amount })
      if (typeof secret === 'number') return sendAndWait({ type: 'set-answer', index, secret })
      // An answer has no bounds, so its message names none.
      return { code: secret, index, question: { question: '', amount: question.amount } }
    },
    async edit(index, given) {
      assertNoFault(checkQuestion({ ...given, secret: undefined }), given.amount)
      const { question, upload } = splitPhoto(withPhotoName(given, server, code))
      const problem = upload && (await uploadPhoto(server, code, upload))
      return problem ? { code: problem } : sendAndWait({ type: 'edit-question', index, question })
    },
    async addEntry(entry) {
      const guesses = readEntry(entry)
      if ('code' in guesses) return guesses
      const { name, reply } = entry
      return sendAndWait({ type: 'add-entry', id: newId(), name: cleanLine(name), reply, guesses })
    },
    async openStall(typed) {
      const pin = cleanPin(typed)
      return pin ? sendAndWait({ type: 'open-stall', pin }) : { code: 'bad-pin' }
    },
    async leaveStall(typed) {
      const pin = cleanPin(typed)
      const refusal = pin
        ? await sendAndWait({ type: 'leave-stall', pin })
        : { code: 'wrong-pin' as const }
      // The poll that is under way is a stall's, which does not wake for a guess.
      seating.refresh()
      return refusal
    },
    deleteRoom() {
      set({ isDeleting: true })
      send({ type: 'delete' })
    },
  }

  return { initial: INITIAL, get, actions, subscribe, close }
}
