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

/** A link in format 2, with a suffix and a picture. People keep these links, so it never changes. */
export const JAR_PUZZLE = {
  route:
    '#/puzzle?v=2&p=AtLPccJsjht_0QD0QTW3A_lQ27kJj2fG-jrLI74dZsNVo0XEpQDhKYTued81xkEw2jeyC3HvEbdNg_IKxnaY8HqSffwdeNdKolLQuV2tOIb8UtI9ywh22TX3BWfvGrgUnrILnDSA9ziLap5Wa9FXvklq9lznIa4&c=bc10ccc4',
  entries: {
    Question: 'How many?',
    Answer: '34',
    'Address of a picture': 'https://pictures.test/jar.svg',
    'What the picture shows': 'A full jar',
    Unit: 'sweets',
  },
}
