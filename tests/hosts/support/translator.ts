/**
 * Runs in the page. Like Chrome's translator, it swaps each text node for `<font>` elements, now
 * and after every change. The words stay the same, so that a test can still read them.
 */
export function translate() {
  function swapTextNodes() {
    for (const element of document.querySelectorAll('main :not(font)')) {
      for (const node of element.childNodes) {
        if (!(node instanceof Text) || !node.data.trim()) continue
        const font = document.createElement('font')
        font.appendChild(document.createElement('font')).append(node.data)
        node.replaceWith(font)
      }
    }
  }
  new MutationObserver(swapTextNodes).observe(document.body, { childList: true, subtree: true })
  swapTextNodes()
}
