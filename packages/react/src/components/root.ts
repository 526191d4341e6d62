import type { HTMLAttributes } from 'react'

/** The attributes that a component passes on to its root element. */
export type RootProps<Root = HTMLDivElement> = Omit<HTMLAttributes<Root>, 'children'>

export const joinTokens = (...tokens: (string | undefined)[]): string =>
  tokens.filter(Boolean).join(' ')

/** A `data-` attribute that is either present and empty, or absent. */
export const flag = (isSet: unknown): '' | undefined => (isSet ? '' : undefined)

/** The props that are not a hook's options. An option in the markup could give the secret away. */
export const attributesOf = (props: RootProps, options: object): RootProps =>
  Object.fromEntries(Object.entries(props).filter(([name]) => !(name in options)))
