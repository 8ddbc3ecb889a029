// Painters' formats and pixels. It knows nothing of games.
export * from './aseprite-file';
export { flattenFrame } from './aseprite-frames';
export * from './checked-json';
export * from './error';
export * from './raster';
export * from './aseprite-sheet';
export * from './atlas';
export * from './png-damage';
export type { Run, Timeline } from './timeline';
