import { GAME_BROWSERS, SITE_BROWSERS, SITE_FOLDERS } from './scripts/browsers.js'

/** What a browser can lack and still play. */
const OPTIONAL = [
  // These have the fallbacks that docs/styling.md lists.
  'css-container-queries',
  'css-container-query-units',
  'css-lch-lab',
  // The next font in the list is used.
  'extended-system-fonts',
  // It only saves work.
  'css-content-visibility',
  // A Mac has no touch screen, and an iPhone has no handle to drag.
  'css-touch-action',
  'css-resize',
]

const supportedBy = (browsers) => ({
  'plugin/no-unsupported-browser-features': [
    true,
    { browsers, ignore: OPTIONAL, ignorePartialSupport: true },
  ],
})

export default {
  plugins: ['stylelint-no-unsupported-browser-features'],
  reportNeedlessDisables: true,
  rules: supportedBy(GAME_BROWSERS),
  overrides: [
    { files: SITE_FOLDERS.map((folder) => `${folder}/**`), rules: supportedBy(SITE_BROWSERS) },
  ],
}
