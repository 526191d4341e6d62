import { useEffect, useState, type ComponentType } from 'react'

/** Loads a component when it is first shown. With `lazy`, React would stay blank for 300 ms. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  NotLoaded: ComponentType<Props>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined
  return function OnDemand(props) {
    const [Shown, show] = useState(() => loaded)
    useEffect(() => {
      load().then(
        (module) => show(() => (loaded = module.default)),
        () => show(() => NotLoaded),
      )
    }, [])
    return Shown && <Shown {...props} />
  }
}
