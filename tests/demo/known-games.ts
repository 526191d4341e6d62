// Links that players have shared depend on these secrets, so neither may ever change.
export const DAILY = { route: '#/daily/2026-12-25', secret: 527 }
export const SHARED = { route: '#/play?min=1&max=50&guesses=6&seed=abc', secret: 30 }
