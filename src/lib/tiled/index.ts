// Tiled's formats. Code that an exported game holds imports the small files directly instead.
export * from './cells';
export * from './create';
export * from './error';
export * from './file-paths';
export * from './gid';
export * from './layers';
export type * from './model';
export * from './objects';
export * from './resolved';
export * from './sheet';
export * from './member-types';
export * from './move';
export { offsetOf } from './origin';
export * from './outline';
export * from './read';
export * from './resolve';
export * from './tile-sizes';
export * from './write';
