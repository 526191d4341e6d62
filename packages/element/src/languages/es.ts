import { es } from '@core/language/es'
import { esOnline } from '@core/language/online/es'

// `script.ts` added this script, and reads the labels from it once it has loaded.
Object.assign(document.currentScript!, { labels: { ...es, ...esOnline } })
