'use client'

import { quizRoomLabels, type QuizRoomLabels } from '@core/language/labels/quiz-room'
import { withQuizRoomWords } from '@core/language/quiz-room/index'
import type { Words } from '@core/language/words'
import { onlineStatus } from '@core/online/online-status'
import { problemOf, quizProblemText } from '@core/online/quiz/quiz-problems'
import { createQuizRoomStore } from '@core/online/quiz/quiz-room-store'
import type { QuizRefusal, QuizRoomActions, QuizRoomData } from '@core/online/quiz/quiz-room-store'
import type { QuizProblem, QuizRoomOptions, QuizRoomState } from '@core/online/quiz/types'
import { roomKey } from '@core/online/seating-store'
import { cleanCode } from '@engine/names'
import { useMemo } from 'react'
import { useGameStore, useLatest } from '../hooks/use-game-store'
import { useWords } from '../hooks/use-words'

type FormActions = Pick<
  QuizRoomState,
  'enter' | 'guess' | 'setAnswer' | 'edit' | 'addEntry' | 'openStall' | 'leaveStall'
>

/** The actions that a form waits for, with each refusal put into words. */
function useFormActions(actions: QuizRoomActions, words: Words<QuizRoomLabels>): FormActions {
  const latestWords = useLatest(words)
  return useMemo(() => {
    const worded =
      <Input extends unknown[]>(action: (...input: Input) => Promise<QuizRefusal | null>) =>
      async (...input: Input): Promise<QuizProblem | null> => {
        const refusal = await action(...input)
        return refusal && problemOf(refusal, latestWords())
      }
    return {
      enter: worded(actions.enter),
      guess: worded(actions.guess),
      setAnswer: worded(actions.setAnswer),
      edit: worded(actions.edit),
      addEntry: worded(actions.addEntry),
      openStall: worded(actions.openStall),
      leaveStall: worded(actions.leaveStall),
    }
  }, [actions, latestWords])
}

const isDeleted = ({ isDeleting, failure, refusal }: QuizRoomData): boolean =>
  isDeleting && (failure ?? refusal) === 'no-such-room'

function textOf(code: string, state: QuizRoomData, words: Words<QuizRoomLabels>): string {
  const { late, view } = state
  if (isDeleted(state)) return words.say.roomDeleted
  const namesQuestion = code === 'too-late' && late !== null && view!.count > 1
  return namesQuestion ? words.say.lateForQuestion(late + 1) : quizProblemText(code, words)
}

/** The room and its words, for the library's own screens. */
export function useQuizRoomWithWords(
  options: QuizRoomOptions,
): [QuizRoomState, Words<QuizRoomLabels>] {
  const [state, actions] = useGameStore(roomKey(options), options, createQuizRoomStore)
  const labels = useMemo(() => withQuizRoomWords(options.labels), [options.labels])
  const words = useWords<QuizRoomLabels>(quizRoomLabels, { locale: options.locale, labels })
  const formActions = useFormActions(actions, words)

  // Nothing of a room that has been deleted stays on the screen.
  const view = state.failure === 'no-such-room' ? null : state.view
  const late = state.late === null ? undefined : 'too-late'
  const refusal = state.waitingForms ? null : state.refusal
  const problem = state.failure ?? refusal ?? late ?? view?.barrier
  const index = state.chosen ?? view?.current ?? 0
  const { join, show, openNext, close, revealAnswer, look, deleteRoom } = actions
  const { remove, lock, admit, privateLink } = actions
  const room: QuizRoomState = {
    ...onlineStatus(state, problem, (code) => textOf(code, state, words)),
    code: cleanCode(options.code),
    role: view?.role ?? null,
    locked: !!view?.locked,
    me: view?.me ?? null,
    request: view?.request ?? null,
    title: view?.title ?? null,
    pace: view?.pace ?? 'live',
    closesAt: view?.closesAt ?? null,
    ask: view?.ask ?? null,
    name: view?.name ?? null,
    count: view?.count ?? 0,
    questions: view?.questions ?? [],
    index,
    reveal: view?.reveal?.index === index ? view.reveal : null,
    standings: view?.standings ?? null,
    players: view?.players ?? [],
    playerCount: view?.playerCount ?? 0,
    requests: view?.requests ?? [],
    atStall: !!view?.atStall,
    isDeleted: isDeleted(state),
    ...{ join, show, openNext, close, revealAnswer, look, deleteRoom },
    ...{ remove, lock, admit, privateLink },
    ...formActions,
  }
  return [room, words]
}

/** A quiz room on `createGameServer`, for its host, a player or a visitor. */
export function useQuizRoom(options: QuizRoomOptions): QuizRoomState {
  return useQuizRoomWithWords(options)[0]
}
