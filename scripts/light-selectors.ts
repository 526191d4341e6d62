import type { AcceptedPlugin, Plugin } from 'postcss'
import customSelectors from 'postcss-custom-selectors'

const PSEUDO_ELEMENT = /^(.*?)(::.*)?$/s

/** Gives every selector the same weight, that of `weight`, so that the later rule wins. */
const evenWeights = (weight: string): Plugin => ({
  postcssPlugin: 'light-selectors',
  OnceExit(root) {
    // The comments describe the source, and would be a quarter of what a page downloads.
    root.walkComments((comment) => {
      comment.remove()
    })
    root.walkRules(/\.gg-/, (rule) => {
      rule.selectors = rule.selectors.map((selector) =>
        selector.replace(PSEUDO_ELEMENT, `:where($1)${weight}$2`),
      )
    })
  },
})

/**
 * `:not(html html)` matches everything, and has the weight of two elements: more than a reset's
 * `button`, and less than any class of the host's, whichever loads first. A cascade layer would lose
 * to an unlayered reset.
 */
export const pluginsForPage: AcceptedPlugin[] = [customSelectors(), evenWeights(':not(html html)')]

/** No reset reaches into a shadow root, so no weight is needed there. */
export const pluginsForShadow: AcceptedPlugin[] = [customSelectors(), evenWeights('')]
