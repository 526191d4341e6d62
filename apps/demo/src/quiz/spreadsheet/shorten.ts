/** A cell's start, for a message or a menu. */
export function shorten(cell: string, longest = 40): string {
  const letters = [...cell]
  return letters.length > longest ? `${letters.slice(0, longest).join('')}…` : cell
}
