const labels = { won: 'The judge agrees!' }
const judge = () => 'correct'

/** The element in a page that React hydrates, as docs/element.md writes it. */
export const Hydrated = () => (
  <guess-game ref={(game) => void (game && Object.assign(game, { labels, judge }))} />
)
