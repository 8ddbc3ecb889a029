export const FIRST_PAGE = 'first-game';

/** `page` is a file of docs/ without its ending, and `section` a heading's anchor. */
export const manualUrl = (page = FIRST_PAGE, section?: string): string =>
  section ? `#/manual/${page}/${section}` : `#/manual/${page}`;
