// English grammar for what a designer reads. What a player reads goes through the phrasebook.

export const withArticle = (noun: string): string =>
  `${/^"?[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

export function listOf(words: readonly string[], conjunction = 'or'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const quoted = (words: readonly string[]): string[] => words.map((word) => `"${word}"`);

/** A list that names only the first few of many. */
export const someOf = (names: readonly string[], most = 6): string =>
  names.length > most
    ? `${names.slice(0, most).join(', ')} and ${names.length - most} more`
    : listOf(names, 'and');
