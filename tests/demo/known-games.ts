// Links that players have shared depend on these secrets, so neither may ever change.
export const DAILY = { route: '#/daily/2026-12-25', secret: 527 }
export const SHARED = { route: '#/play?min=1&max=50&guesses=6&seed=abc', secret: 30 }

/** Format 1 of a puzzle's link, which every later release must open. */
export const PUZZLE = {
  route:
    '#/puzzle?v=1&p=AtLQdtAiwx54zB-mCGvrXqxAkedXzyfK9nnDLf0bZYJNuALe2EOsNM6qM4d01Es-m3DkXimrH_tYzrYKxnaM8HbFN7cba4EAtwmT5Ui5d4mrSNg6x0Ym1xw&c=b6f3f9be',
  question: 'When did people first walk on the Moon?',
  secret: 1969,
}
