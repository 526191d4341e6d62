import type { StoredSeat } from './stored-room'

type Field = 'id' | 'browser' | 'nameKey' | 'sender'

/**
 * Finds a seat without going through thousands. All reads of one room share an index, and nothing is
 * taken out of it, so it gives the places that are worth a look and the caller checks each one.
 */
export interface SeatIndex {
  readonly add: (seat: StoredSeat) => void
  readonly placesOf: (field: Field, value: string) => readonly number[]
}

export function createSeatIndex(): SeatIndex {
  const places: Record<Field, Map<string, readonly number[]>> = {
    id: new Map(),
    browser: new Map(),
    nameKey: new Map(),
    sender: new Map(),
  }
  const placesOf: SeatIndex['placesOf'] = (field, value) => places[field].get(value) ?? []

  function note(field: Field, value: string, place: number): void {
    const known = placesOf(field, value)
    if (!known.includes(place)) places[field].set(value, known.concat(place))
  }

  return {
    placesOf,
    add({ id, browsers, nameKey, counts = [], place }) {
      note('id', id, place)
      if (nameKey) note('nameKey', nameKey, place)
      for (const browser of browsers) note('browser', browser, place)
      for (const [sender] of counts) note('sender', sender, place)
    },
  }
}
