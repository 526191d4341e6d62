import type { RateLimits } from './limits'
import type { InOrder } from './queues'
import type { Database } from './store/database'

/** What the parts of one server share. */
export interface Context {
  readonly database: Database
  readonly limits: RateLimits
  readonly inOrder: InOrder
  readonly isClosing: () => boolean
}

/** Who is asking. */
export interface Visit {
  readonly request: Request
  /** A hash of the browser's token. Others may see it, and cannot play with it. */
  readonly browser: string
  readonly address: string
}
