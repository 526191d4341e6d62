// Each limit is the size reached plus 5%. docs/performance.md has the sizes and the targets.
const library = { path: 'dist/index.js', ignore: ['react'], gzip: true }

export default [
  {
    ...library,
    name: 'The hook and the four components',
    import: '{ useGuessGame, GuessInput, GuessHistory, Feedback, RestartButton }',
    limit: '6000 B',
  },
]
