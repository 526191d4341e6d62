import type { Visit } from './history'

/** Whether the address asks for the game alone, to show in another site's frame. */
export const isEmbedded = ({ path, query }: Visit): boolean =>
  /^\/(puzzle$|quiz\/(play$|room\/))/.test(path) && /(^|&)embed=1(?![a-z\d])/i.test(query)
