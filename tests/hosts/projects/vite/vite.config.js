import tailwind from '@tailwindcss/vite'
import { defineConfig } from 'vite'

// React prints its warnings only in a development build.
process.env.NODE_ENV = 'development'

export default defineConfig({
  plugins: [tailwind()],
  environments: {
    client: {
      build: {
        outDir: 'dist/client',
        rolldownOptions: {
          input: {
            game: 'src/client.jsx',
            vue: 'src/vue.js',
            'vue-first': 'src/vue-first.js',
            tailwind: 'src/tailwind.css',
            layered: 'src/layered.css',
          },
          output: {
            entryFileNames: '[name].js',
            chunkFileNames: '[name]-[hash].js',
            assetFileNames: '[name][extname]',
          },
        },
      },
    },
    ssr: { build: { outDir: 'dist/server', rolldownOptions: { input: 'src/server.jsx' } } },
  },
})
