import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  // Relative URLs, so that the site works from any folder.
  base: './',
  plugins: [react()],
})
