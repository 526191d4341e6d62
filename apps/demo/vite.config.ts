import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { viteStaticCopy } from 'vite-plugin-static-copy'
import { OLDEST_BROWSERS } from '../../scripts/browsers.ts'

export default defineConfig({
  // Relative URLs, so that the site works from any folder.
  base: './',
  build: { target: OLDEST_BROWSERS },
  plugins: [
    react(),
    // The HTML that `#/make` gives loads the element, and its languages, from beside the site.
    viteStaticCopy({
      targets: [{ src: '../../dist/guess-game*.js', dest: '.', rename: { stripBase: true } }],
    }),
    VitePWA({
      // A new version waits until every tab has closed, so it never reloads a round.
      registerType: 'prompt',
      injectRegister: 'script-defer',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg}'],
        globIgnores: ['guess-game*.js'],
        clientsClaim: true,
      },
      manifest: {
        name: 'Guess the number',
        short_name: 'Guess',
        description: 'Find the hidden number, and learn how much was skill.',
        theme_color: '#5046e5',
        background_color: '#fbfaf7',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
})
