/** Decodes a part of an address. Text with a broken escape is returned unchanged. */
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
