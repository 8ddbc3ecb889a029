const LONG = 10_000;

/**
 * `join` copies, which a long part would pay for at every depth of a document. `+` only links the
 * parts, which for short ones takes more memory than their text.
 */
export const concatenate = (parts: readonly string[]): string =>
  parts.some(({ length }) => length > LONG)
    ? parts.reduce((text, part) => text + part)
    : parts.join('');
