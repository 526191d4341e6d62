import type { Duel } from '@core/duel/types'
import type { Side } from '@engine/duel'
import { useEffect, useRef, useState } from 'react'
import { internalsOf } from '../../hooks/internals'

/** Where the players at this device are in hiding their numbers. */
export interface Hiding {
  /** Whose secret the field takes, a first one or a changed one. */
  readonly typist: Side | null
  readonly isChanging: boolean
  /** Whether the device waits for the next player to say that they have it. */
  readonly isHandingOver: boolean
  /** Who is offered a change of their number. */
  readonly changers: readonly Side[]
  readonly toggleChange: (side: Side) => void
  readonly takeOver: () => void
}

interface Steps {
  /** The last of the duel's events that these steps have followed. Their ids only grow. */
  readonly seenId: number
  /** Who still has the shared device, after hiding. */
  readonly holder: Side | null
  readonly changer: Side | null
}

/** `hiders` are the sides that type their number here, and `atField` is the one that acts next. */
export function useHiding(duel: Duel, hiders: readonly Side[], atField: Side | null): Hiding {
  const { sides, toHide, winner } = duel
  const internals = sides.map((game) => internalsOf(game, 'GuessDuel'))
  const isTimeToHide = winner === null && sides.every(({ turns }) => !turns.length)

  const [steps, setSteps] = useState<Steps>({ seenId: 0, holder: null, changer: null })
  for (const side of hiders) {
    const { type, id } = internals[side]!.event
    if (type === 'refusal' || id <= steps.seenId) continue
    // A new number ends its change. Any other move, here or in another tab, ends the handover too.
    const hasSharedDevice = hiders.length === 2 && type === 'hidden'
    setSteps({ seenId: id, holder: hasSharedDevice ? side : null, changer: null })
  }

  const changer = isTimeToHide ? steps.changer : null
  const holder = isTimeToHide ? steps.holder : null
  const isHandingOver = holder !== null && changer === null
  const typist = changer ?? (toHide === atField && !isHandingOver ? toHide : null)

  function changers(): readonly Side[] {
    if (changer !== null) return [changer]
    // While one player looks away, the other must not be able to set that player's number.
    if (holder !== null) return [holder]
    return isTimeToHide && typist === null ? hiders : []
  }

  function focusTarget(): string {
    if (isHandingOver) return 'ready'
    if (typist !== null) return 'secret'
    return toHide === null ? internals[atField ?? 0]!.target : 'change'
  }

  // The duel moves focus after its own events, and does not know of these steps.
  const { focus } = internals[0]!
  const target = focusTarget()
  const step = `${isHandingOver} ${changer}`
  const seenStep = useRef(step)
  useEffect(() => {
    if (seenStep.current !== step && winner === null) focus.handTo(target, true)
    seenStep.current = step
  }, [focus, step, target, winner])

  return {
    typist,
    isChanging: changer !== null,
    isHandingOver,
    changers: changers(),
    toggleChange: (side) => setSteps({ ...steps, changer: changer === null ? side : null }),
    takeOver: () => setSteps({ ...steps, holder: null }),
  }
}
