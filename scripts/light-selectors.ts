import type { Plugin } from 'postcss'

const PSEUDO_ELEMENT = /^(.*?)(::.*)?$/s

/**
 * Gives every selector the weight of two elements: more than a reset's `button`, and less than any
 * class of the host's, whichever loads first. A cascade layer would lose to an unlayered reset.
 */
export const lightSelectors: Plugin = {
  postcssPlugin: 'light-selectors',
  OnceExit(root) {
    // The comments describe the source, and would be a quarter of what a page downloads.
    root.walkComments((comment) => {
      comment.remove()
    })
    root.walkRules(/\.gg-/, (rule) => {
      rule.selectors = rule.selectors.map((selector) =>
        // `:not(html html)` matches everything and is there for its weight alone.
        selector.replace(PSEUDO_ELEMENT, ':where($1):not(html html)$2'),
      )
    })
  },
}
