// A photo is too large to travel with its question, so the question names it as `photo:<id>`.
import type { Question } from '@engine/quiz'
import { newId } from '../../round/round-state'
import { addressOf, request, type OnlineProblem } from '../request'

const NAMED = 'photo:'
const DATA_ADDRESS = /^data:[^,]*,/

export interface Upload {
  readonly id: string
  readonly base64: string
}

const folderOf = (server: string, code: string): string =>
  `${addressOf(server)}/v1/picture/${code}/`

const withSource = (question: Question, src: string): Question => ({
  ...question,
  picture: { src, alt: question.picture!.alt },
})

function withPrefix(question: Question, from: string, to: string): Question {
  const src = question.picture?.src
  return src?.startsWith(from) ? withSource(question, to + src.slice(from.length)) : question
}

/** The question with an address that an `<img>` can load. */
export const withPhotoAddress = (question: Question, server: string, code: string): Question =>
  withPrefix(question, NAMED, folderOf(server, code))

export const withPhotoName = (question: Question, server: string, code: string): Question =>
  withPrefix(question, folderOf(server, code), NAMED)

/** Takes a picture that is a `data:` address out of its question. */
export function splitPhoto(question: Question): { question: Question; upload?: Upload } {
  const src = question.picture?.src ?? ''
  if (!DATA_ADDRESS.test(src)) return { question }
  // The id is all that keeps a photo from players until its question opens, so it is long.
  const id = [newId(), newId(), newId()].join('-')
  const upload = { id, base64: src.replace(DATA_ADDRESS, '') }
  return { question: withSource(question, NAMED + id), upload }
}

/** Returns the problem, if there is one. */
export const uploadPhoto = async (
  server: string,
  code: string,
  upload: Upload,
): Promise<OnlineProblem | undefined> =>
  (await request({ server }, 'picture', { code, ...upload })).problem
