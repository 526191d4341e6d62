// Otherwise Next.js takes the repository around this folder for the project.
const config = { turbopack: { root: import.meta.dirname } }

export default config
