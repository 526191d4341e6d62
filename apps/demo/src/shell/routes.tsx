import type { ReactElement, ReactNode } from 'react'
import { Router, Switch } from 'wouter'
import { goTo } from './history'
import { useVisit } from './use-visit'

/** The router's location hook. Wouter's own would move the query out of the hash. */
const useHashRoute = (): [string, typeof goTo] => [useVisit().path, goTo]

/** Shows the first of its routes that fits. The first screen has no routes, and loads no router. */
export function Routes({ children }: { children: ReactNode }): ReactElement {
  return (
    <Router hook={useHashRoute} hrefs={(href) => `#${href}`}>
      <Switch>{children}</Switch>
    </Router>
  )
}
