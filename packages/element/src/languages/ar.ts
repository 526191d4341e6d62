import { ar } from '@core/language/ar'
import { arOnline } from '@core/language/online/ar'

// `script.ts` added this script, and reads the labels from it once it has loaded.
Object.assign(document.currentScript!, { labels: { ...ar, ...arOnline } })
