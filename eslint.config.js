import js from '@eslint/js'
import jsxA11y from 'eslint-plugin-jsx-a11y'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const restrictImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
})

export default defineConfig(
  globalIgnores(['**/dist', '**/.cache', '**/.next', '**/next-env.d.ts', 'storybook-static']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.{jsx,tsx}'], extends: [jsxA11y.flatConfigs.strict] },
  {
    files: ['{packages,apps,examples}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.{test,stories}.*', '**/testing/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['packages/engine/src/**'],
    ignores: ['**/*.test.*'],
    rules: restrictImports('^(?!\\./)', 'The engine imports nothing.'),
  },
  {
    files: ['apps/demo/src/**'],
    rules: restrictImports('^@engine|/packages/', 'The demo uses the public entries only.'),
  },
)
