export { ar } from './ar'
export { en, type Labels } from './en'
export { es } from './es'
export { languages, type Language } from './list'
