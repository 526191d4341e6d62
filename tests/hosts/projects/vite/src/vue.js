import 'react-guess-game/element'
import { createApp } from 'vue/dist/vue.esm-browser.prod.js'

const app = createApp({
  data: () => ({ max: 100, grid: false, labels: { won: 'Vue wins!' }, status: 'playing' }),
  template: `
    <guess-game secret="7" :max="max" :grid="grid" :labels="labels" @gg-end="status = $event.detail.status" />
    <button @click="max = 20; grid = true">Easier</button>
    <h1>{{ status }}</h1>`,
})
app.config.compilerOptions.isCustomElement = (tag) => tag === 'guess-game'
app.mount('main')
document.documentElement.setAttribute('data-ready', '')
