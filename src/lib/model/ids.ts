/** What someone typed as a name, as an id or a file's name: "Rat King" gives `rat-king`. */
export const idFromName = (name: string): string =>
  name
    .normalize('NFC')
    .trim()
    .toLowerCase()
    .replace(/[\s.,:*/\\?"<>|]+/g, '-')
    .replace(/^-+|-+$/g, '');
