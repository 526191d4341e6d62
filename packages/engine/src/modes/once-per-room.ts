/** A room and its state never change once they are read, so all players can share one count of them. */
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
