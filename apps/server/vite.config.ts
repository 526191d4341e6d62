import { defineConfig } from 'vite'

// Node 20 cannot run TypeScript. The dependencies stay outside, as in any site's server.
export default defineConfig({
  build: { ssr: 'src/main.ts', target: 'node20' },
  ssr: { external: true },
})
