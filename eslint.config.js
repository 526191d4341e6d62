import js from '@eslint/js'
import jsxA11y from 'eslint-plugin-jsx-a11y'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const restrictImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
})

const NOT_SHIPPED = ['**/*.{test,stories}.*', '**/testing/**']

/** What each package may import. docs/architecture.md says why. */
const LAYERS = {
  engine: [],
  core: ['@engine'],
  react: ['@engine', '@core', 'react', 'uqr'],
  server: ['@engine'],
  element: ['@engine', '@core', '@react', 'react', 'preact', 'virtual:loaders'],
}

export default defineConfig(
  globalIgnores(['**/dist', '**/.cache', '**/.next', '**/next-env.d.ts', 'storybook-static']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // French puts a no-break space before some marks.
  { rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] } },
  { files: ['**/*.{jsx,tsx}'], extends: [jsxA11y.flatConfigs.strict] },
  {
    files: ['{packages,apps,examples}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: NOT_SHIPPED,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal[regex.pattern=/[^ -~]/]',
          message: 'Write it as an escape: a page with no charset garbles it, and the bundle dies.',
        },
      ],
    },
  },
  ...Object.entries(LAYERS).map(([layer, allowed]) => ({
    files: [`packages/${layer}/src/**`],
    ignores: NOT_SHIPPED,
    rules: restrictImports(
      // Anything but its own files and the layers allowed, and any path into another package.
      `^(?!${['\\.', ...allowed.map((name) => `${name}(/|$)`)].join('|')})|/src/`,
      `packages/${layer} may import ${allowed.join(', ') || 'nothing'}.`,
    ),
  })),
  {
    files: ['apps/*/src/**'],
    rules: restrictImports(
      '^@(engine|core|react)/|/packages/',
      'An app uses the public entries only.',
    ),
  },
)
