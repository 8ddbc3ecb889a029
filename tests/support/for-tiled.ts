/** Where the browser tests leave maps for the real Tiled to open. */
export const FOR_TILED = 'test-results/for-tiled';

/** The folder of the one download that must be there. */
export const JOURNEY = `${FOR_TILED}/journey`;
