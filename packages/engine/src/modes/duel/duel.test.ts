import { describe, expect, it } from 'vitest'
import { openRoom, VISITOR } from '../testing/open-room'

const open = (setup = {}, names = ['Eva', 'Finn']) =>
  openRoom({ kind: 'duel', max: 100, ...setup }, names)

const send = (room, who, type, more = {}) =>
  room.act(who, { type, round: room.view(who).round, ...more })

/** Eva has to find 70, and Finn 30. */
function hideBoth(room) {
  send(room, 'Eva', 'hide', { secret: 30 })
  send(room, 'Finn', 'hide', { secret: 70 })
  return room
}

const statuses = (room) => room.view('Eva').players.map(({ status }) => status)
const secrets = (room, who) => room.view(who).duel.plays.map(({ secret }) => secret)

describe('before the first guess', () => {
  it('a visitor is told who invites them, and nobody can act alone', () => {
    const room = open({}, ['Eva'])
    expect(room.view(VISITOR)).toMatchObject({ phase: 'waiting', round: 0, invitedBy: 'Eva' })
    expect(room.act('Eva', { type: 'hide', round: 1, secret: 5 })).toBe('not-allowed')
    room.join('Finn')
    expect(room.view(VISITOR).invitedBy).toBeUndefined()
    expect(send(room, VISITOR, 'give-up')).toBe('not-allowed')
  })

  it('the range is 1 to 1,000,000 unless set, with no guess limit', () => {
    const { puzzle } = open({ max: undefined, maxGuesses: 3, secret: 5 }).view('Eva')
    expect(puzzle).toEqual({ min: 1, max: 1e6, maxGuesses: null })
    expect(() => open({ max: 1 })).toThrow('bad-puzzle')
  })

  it('each hides a number of the range, and can change it', () => {
    const room = open()
    const outcomes = [0, 101, 31, 30, 30].map((secret) => send(room, 'Eva', 'hide', { secret }))
    expect(outcomes).toEqual(['bad-request', 'bad-request', 'changed', 'changed', 'unchanged'])
    expect(room.view('Finn').duel.hasHidden).toEqual([true, false])
    expect(secrets(room, 'Eva')).toEqual([null, 30])
  })

  it.each(['Eva', 'Finn'])('after the first guess, %s cannot change the number', (name) => {
    const room = hideBoth(open())
    send(room, 'Eva', 'guess', { turn: 0, guess: 50 })
    expect(send(room, name, 'hide', { secret: 99 })).toBe('unchanged')
  })

  it.each(['Eva', 'Finn'])('nobody guesses while only %s has hidden', (name) => {
    const room = open()
    send(room, name, 'hide', { secret: 30 })
    expect([room.guess('Eva', 30), room.guess('Finn', 30)]).toEqual(['unchanged', 'unchanged'])
  })
})

describe('the race', () => {
  it("goes turn about, each against the other's number", () => {
    const room = hideBoth(open())
    const outcomes = ['Finn', 'Eva', 'Eva', 'Finn'].map((name) => room.guess(name, 50))
    expect(outcomes).toEqual(['unchanged', 'changed', 'unchanged', 'changed'])
    expect(room.view('Eva').duel.plays.map(({ turns }) => turns[0].verdict)).toEqual([
      'low',
      'high',
    ])
  })

  it('counts a guess that is sent again once, and refuses a number already tried', () => {
    const room = hideBoth(open())
    room.guess('Eva', 50)
    room.guess('Finn', 50)
    expect(room.act('Eva', { type: 'guess', round: 1, turn: 0, guess: 50 })).toBe('unchanged')
    expect(room.guess('Eva', 50)).toBe('bad-request')
  })

  it("ends at the first hit, which stops the rival's search and shows both numbers", () => {
    const room = hideBoth(open())
    expect(secrets(room, 'Finn')).toEqual([70, null])
    room.guess('Eva', 70)
    expect(statuses(room)).toEqual(['won', 'lost'])
    expect(secrets(room, 'Finn')).toEqual([70, 30])
    expect(room.view('Finn').duel.plays[1].stopped).toBe(true)
    expect(room.guess('Finn', 30)).toBe('unchanged')
    expect(send(room, 'Eva', 'give-up')).toBe('unchanged')
  })

  it.each([
    [30, ['draw', 'draw']],
    [31, ['won', 'lost']],
  ])('with equal turns gives the second a last guess: %i makes it %j', (guess, expected) => {
    const room = hideBoth(open({ equalTurns: true }))
    room.guess('Eva', 70)
    expect(room.view('Finn').phase).toBe('playing')
    room.guess('Finn', guess)
    expect(statuses(room)).toEqual(expected)
  })

  it('is lost by whoever gives up, even out of turn', () => {
    const room = hideBoth(open())
    send(room, 'Finn', 'give-up')
    expect(statuses(room)).toEqual(['won', 'lost'])
    expect(room.view('Eva').duel.conceded).toBe(1)
  })

  it('shows only the rival as away', () => {
    const room = open()
    for (const name of ['Eva', 'Finn']) room.changeSeat(name, { hereUntil: -1 })
    expect(room.view('Eva').players.map(({ away }) => away)).toEqual([false, true])
  })
})

describe('a rematch', () => {
  function inRematch() {
    const room = hideBoth(open())
    room.guess('Eva', 70)
    for (const name of ['Eva', 'Finn']) send(room, name, 'restart')
    return room
  }

  it('needs an ended duel and both players, however often one asks', () => {
    const room = hideBoth(open())
    expect(send(room, 'Eva', 'restart')).toBe('unchanged')
    room.guess('Eva', 70)
    send(room, 'Eva', 'restart')
    send(room, 'Eva', 'restart')
    expect(room.view('Finn')).toMatchObject({ round: 1, duel: { wantsRematch: [true, false] } })
  })

  it('has new numbers, and the other player starts', () => {
    const room = inRematch()
    expect(room.view('Eva')).toMatchObject({ round: 2, duel: { hasHidden: [false, false] } })
    hideBoth(room)
    expect([room.guess('Eva', 50), room.guess('Finn', 50)]).toEqual(['unchanged', 'changed'])
  })

  it.each(['hide', 'guess', 'give-up', 'restart'])('ignores a late %s', (type) => {
    const room = type === 'hide' ? inRematch() : hideBoth(inRematch())
    if (type === 'restart') send(room, 'Eva', 'give-up')
    expect(room.act('Finn', { type, round: 1, turn: 0, guess: 5, secret: 5 })).toBe('unchanged')
  })
})
