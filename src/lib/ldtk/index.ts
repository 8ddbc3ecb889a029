// LDtk's projects, turned into Tiled's files. It knows nothing of games.
export { convertLdtk, type ConvertedLdtk } from './convert';
export { LdtkError } from './error';
export { ldtkNeeds } from './read';
