// Checks that JSON from a page has the members that its type promises.

export type Fields = Readonly<Record<string, unknown>>

/** For each type of action, whether its other members are right. */
export type Shapes<Action extends { type: string }> = Readonly<
  Record<Action['type'], (action: Fields) => boolean>
>

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const areWhole = (...values: unknown[]): boolean => values.every(Number.isSafeInteger)

/** PostgreSQL cannot store the null character. */
export const isText = (value: unknown): value is string =>
  typeof value === 'string' && !value.includes('\0')

export function hasShape<Action extends { type: string }>(
  shapes: Shapes<Action>,
  action: unknown,
): action is Action {
  if (!isObject(action) || typeof action.type !== 'string') return false
  return Object.hasOwn(shapes, action.type) && shapes[action.type as Action['type']](action)
}
