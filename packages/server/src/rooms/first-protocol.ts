// For pages that cannot ask for a class's ended rounds one at a time, and expect all in the view.
import type { EndedRound, RoomView } from '@engine/protocol'

/** Once the rounds in a reply pass this length as JSON, the earlier ones come without their plays. */
const MOST_LENGTH = 600_000

/** Whether such a page has to be sent the ended rounds with this reply. */
function lacksRounds(mark: string, action: { type: string; seen?: string | undefined }): boolean {
  if (action.type === 'watch') return !action.seen?.endsWith(mark)
  return action.type === 'end' || action.type === 'remove'
}

/** The tag that the server gave a view, without the mark that `withEndedRounds` adds. */
export const withoutMark = (seen: string | undefined): string | undefined => seen?.split('/')[0]

export async function withEndedRounds(
  view: RoomView,
  action: { type: string; seen?: string | undefined },
  readPage: (page: number) => Promise<RoomView>,
): Promise<RoomView> {
  if (view.kind !== 'class' || view.role !== 'host') return view
  const count = view.round - (view.phase === 'playing' ? 1 : 0)
  // The page sends the tag back, so this mark tells which rounds it has.
  const mark = `/${count}-${view.pagesTag}`
  const marked = view.tag ? { ...view, tag: view.tag + mark } : view
  if (!lacksRounds(mark, action)) return marked

  const ended = Array<EndedRound>(count).fill({ puzzle: view.puzzle, plays: [] })
  let length = 0
  for (let round = count; round >= 1 && length < MOST_LENGTH; round--) {
    const { page } = (await readPage(round)) as RoomView<'class'>
    ended[round - 1] = page!
    length += JSON.stringify(page).length
  }
  return { ...marked, ended }
}
