/**
 * Text for an HTML attribute in code that somebody pastes. It also escapes braces and brackets, which
 * templates and WordPress act on, and all that is not ASCII, which a page with no charset would garble.
 */
export const escapeAttribute = (text: string): string =>
  text.replace(/[^ -~]|["&<>{}[\]]/gu, (sign) => `&#${sign.codePointAt(0)};`)
