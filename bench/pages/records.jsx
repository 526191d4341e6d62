import { useImperativeHandle } from 'react'
import { RecordsTable, useRecords } from '../../dist/index.js'
import { painted, render, settle } from './screen.js'

const BOARDS = 10
const book = { current: null }
let stored = 0

function Records() {
  const records = useRecords({ storageKey: 'bench' })
  useImperativeHandle(book, () => records)
  return <RecordsTable records={records} />
}

async function time(action) {
  await settle()
  const start = performance.now()
  action()
  const end = await painted()
  const played = [...book.current.boards.values()].reduce((sum, board) => sum + board.played, 0)
  if (played !== stored) throw new Error(`The records hold ${played} games, not ${stored}.`)
  return end - start
}

export function fill(count) {
  const games = Array.from({ length: count }, (_, index) => ({
    board: `board ${index % BOARDS}`,
    id: crypto.randomUUID().slice(-12),
    at: Date.now() - index,
    status: 'won',
    guesses: 1 + (index % 9),
    found: true,
    assisted: false,
    prediction: null,
  }))
  render(<Records />)
  book.current.importText(JSON.stringify({ format: 'react-guess-game records', version: 1, games }))
  stored = count
}

export function open() {
  render(null)
  return time(() => render(<Records />))
}

export function add() {
  const turns = [{ guess: 1, verdict: 'correct' }]
  const result = { id: String(++stored), status: 'won', turns, assisted: false, prediction: null }
  return time(() => book.current.add('board 0', result))
}
