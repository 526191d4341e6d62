// Vue draws the element first, and the test adds its script afterwards.
import { createApp } from 'vue/dist/vue.esm-browser.prod.js'

const app = createApp({
  data: () => ({ labels: { won: 'The judge agrees!' }, judge: () => 'correct' }),
  template: '<guess-game :labels.prop="labels" :judge.prop="judge" />',
})
app.config.compilerOptions.isCustomElement = (tag) => tag === 'guess-game'
app.mount('main')
document.documentElement.setAttribute('data-ready', '')
