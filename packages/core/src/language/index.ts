export { ar } from './ar'
export { en, type Labels } from './en'
export { es } from './es'
