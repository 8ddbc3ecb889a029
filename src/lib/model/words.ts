// Names as other people write them, such as `PlayerStart`, `dest_map` and `Walls 2`.

/** In lower case, with a space between its words. */
export const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

export const startsWithWallWord = (name: string): boolean =>
  /^(collision|wall|block|obstacle)s?(?![a-z])/.test(wordsOf(name));
