const PAUSE_MS = 400
const REACH_PX = 32
// The library's buttons guard themselves, and some are pressed several times on purpose.
const OWN_CONTROLS = ':is(a, button, label, summary):not([class*="gg-"])'

const isOnOwnControl = ({ target }: Event): boolean => !!(target as Element).closest(OWN_CONTROLS)

// iOS reports each tap of a double tap as a first click, so this goes by time and place.
const followsAtOnce = (press: MouseEvent, last: MouseEvent): boolean =>
  press.timeStamp - last.timeStamp < PAUSE_MS &&
  Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < REACH_PX

/** A press often puts another control under the pointer, so the second of a double press is dropped. */
export function ignoreDoublePresses(): void {
  let last: { press: MouseEvent; wasOwn: boolean } | null = null
  let isSecond = false

  function judge(press: MouseEvent): void {
    const isOwn = isOnOwnControl(press)
    const isQuick = !!last && followsAtOnce(press, last.press)
    // A system that counts clicks may allow a slower double click than ours. The library never
    // sees a press on one of our links, so it cannot know that the next is a second one.
    isSecond = isOwn ? isQuick || press.detail > 1 : isQuick && last!.wasOwn
    if (!isSecond) last = { press, wasOwn: isOwn }
  }

  function drop(event: MouseEvent): void {
    // A keyboard's click has no count.
    if (!isSecond || !event.detail) return
    event.preventDefault()
    event.stopPropagation()
  }

  addEventListener('keydown', () => (last = null), true)
  addEventListener('mousedown', judge, true)
  // The press would move focus, and the click would act.
  addEventListener('mousedown', drop, true)
  addEventListener('click', drop, true)
}
