/** A room never changes once it is read, so all its players can share one count of it. */
export function oncePerRoom<Room extends object, Outcome>(
  count: (room: Room, index: number) => Outcome,
): (room: Room, index?: number) => Outcome {
  const counted = new WeakMap<Room, Outcome[]>()
  return (room, index = 0) => {
    const outcomes = counted.get(room) ?? []
    counted.set(room, outcomes)
    return (outcomes[index] ??= count(room, index))
  }
}
