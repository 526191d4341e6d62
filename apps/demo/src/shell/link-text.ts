/** A part of an address, with its escapes undone. One with a broken escape stays as it is. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** A path without what a sentence or a chat app stuck on its end, such as `).` or `&ref=chat`. */
export const cleanPath = (path: string): string =>
  /^[a-z\d/%-]*/i.exec(decoded(path))![0].replace(/[/-]+$/, '')
